"""Copies a whole database to a file, and back into either engine."""
