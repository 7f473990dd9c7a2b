"""Finds a deal with a move for each first lesson. It was released, so programs may call it.

The page teaches on the practice boards of `docena.web.lesson`.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import TypedDict

from docena.rules import DRAW, FOUNDATION, Move, Position, deal

# Far from the numbers that people choose, so that the lesson gives no real game away.
_FIRST_CANDIDATE = 900_000_001


class Tutorial(TypedDict):
    deal: int
    steps: list[tuple[str, str]]
    """Each lesson's name in the `tutorial` catalogue, and its move."""


def _targets(position: Position, move: Move) -> int:
    return sum(other.card == move.card for other in position.moves())


def _sends_home(_position: Position, move: Move) -> bool:
    return move.to == FOUNDATION


def _builds(position: Position, move: Move) -> bool:
    return move != DRAW and move.to != FOUNDATION and _targets(position, move) == 1


def _needs_a_choice(position: Position, move: Move) -> bool:
    return move.card is not None and move.card.rank > 2 and _targets(position, move) > 1


def _draws(_position: Position, move: Move) -> bool:
    return move == DRAW


_Lessons = dict[str, Callable[[Position, Move], bool]]
_OPEN: _Lessons = {"home": _sends_home, "build": _builds, "choose": _needs_a_choice}
_WITH_STOCK: _Lessons = {"home": _sends_home, "alternate": _builds, "draw": _draws}


@cache
def tutorial(game: str) -> Tutorial:
    """The first deal that has a move for each lesson in turn."""
    for number in count(_FIRST_CANDIDATE):
        position = deal(game, number)
        steps = []
        for lesson, fits in (_WITH_STOCK if position.game.draw else _OPEN).items():
            move = next((move for move in position.moves() if fits(position, move)), None)
            if move is None:
                break
            steps.append((lesson, str(move)))
            position = position.play(move)
        else:
            return {"deal": number, "steps": steps}
    raise AssertionError("count() never ends")
