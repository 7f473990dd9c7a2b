"""Baker's Dozen solitaire and its relatives: `docena.rules` plays, `docena.engine` solves."""

__version__ = "1.0.0"
