"""The `docena` command."""

from docena.cli.app import main

__all__ = ["main"]
