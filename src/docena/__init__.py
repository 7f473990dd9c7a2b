"""Baker's Dozen solitaire and its relatives: `docena.rules` plays, `docena.engine` solves.

>>> import docena
>>> position = docena.deal("bakers-dozen", 1)
>>> solution = docena.solve(position)
>>> print(solution.verdict)
winnable
>>> position.replay(solution.moves).is_won
True
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from docena.rules import (
    GAMES,
    Card,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    View,
    deal,
    read_board,
    read_view,
)

if TYPE_CHECKING:
    from docena.engine import Advice, Search, Solution, Verdict, advise, par, solve

__version__ = "1.0.0"

__all__ = [
    "GAMES",
    "Advice",
    "Card",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Search",
    "Solution",
    "Verdict",
    "View",
    "advise",
    "deal",
    "par",
    "read_board",
    "read_view",
    "solve",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        # The engine loads wasmtime, so it waits until one of its names is asked for.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("docena.engine"), name)

    def __dir__():
        return sorted({*globals(), *__all__})
