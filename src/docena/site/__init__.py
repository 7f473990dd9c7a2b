"""The pages, and the folder that `docena export` makes of them."""
