"""Each layout knows its own marks, and turns a text that has them into a `Sheet`."""
