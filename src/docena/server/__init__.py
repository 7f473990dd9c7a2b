"""What `docena serve` runs: the site over HTTP, the API, the database and mail."""
