"""Moves and their text: `7H-5`, `7H-F` and `D`."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

from docena.rules.cards import DECK, Card
from docena.rules.errors import NotationError, problem
from docena.rules.games import GAMES

FOUNDATION: Final = "F"
MOST_PILES = max(game.piles for game in GAMES.values())


class Move(NamedTuple):
    """A card and where it goes: a pile counted from 1, or `FOUNDATION`. A draw has no card."""

    card: Card | None
    to: int | Literal["F"]

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read a move as `str` writes it, in either case and with `10` for `T`."""
        move = _MOVES_BY_NAME.get(text)
        if move is None:
            tidy = text.strip().upper()
            move = _MOVES_BY_NAME.get("T" + tidy[2:] if tidy.startswith("10") else tidy)
        if move is None:
            raise NotationError(problem("not-a-move", text=text[:20]))
        return move

    def __str__(self) -> str:
        return _NAMES.get(self) or f"{self.card}-{self.to}"


DRAW = Move(None, 0)

# Looked up, not formatted: writing and reading a line is a large share of a quick solve.
_NAMES = {DRAW: "D"}
for _card in DECK:
    _NAMES[Move(_card, FOUNDATION)] = f"{_card}-F"
    _NAMES.update({Move(_card, pile): f"{_card}-{pile}" for pile in range(1, MOST_PILES + 1)})
_MOVES_BY_NAME = {name: move for move, name in _NAMES.items()}
