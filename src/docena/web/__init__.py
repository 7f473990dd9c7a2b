"""The pages, the API and the static export."""
