"""Builds what the package ships but git does not hold, into src/docena/built."""
