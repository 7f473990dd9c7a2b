"""Moves and their text: `7H-5`, `7H-F` and `D`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, Literal, NamedTuple

from docena.rules.cards import DECK, Card
from docena.rules.errors import NotationError, check_type, problem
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
        check_type("a move's text", text, str, "a str such as '7H-5'")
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


def as_move(move: Move | str) -> Move:
    """A move, from itself or its text."""
    if isinstance(move, str):
        return Move.parse(move)
    if not isinstance(move, Move):
        raise TypeError(f"a move must be a Move or text such as '7H-5', not {type(move).__name__}")
    card, to = move
    if (isinstance(card, Card) or card is None) and (to == FOUNDATION or isinstance(to, int)):
        return move
    raise TypeError(f"a Move holds a Card, and a pile's number or 'F', not {card!r} and {to!r}")


def as_moves(moves: Iterable[Move | str]) -> Iterator[Move]:
    # One move, or a line as text, is iterable too. Only a text of draws means what its letters do.
    is_one = isinstance(moves, Move) or (isinstance(moves, str) and "-" in moves)
    if is_one or not hasattr(moves, "__iter__"):
        raise TypeError(f"moves must be a list such as ['7H-5', 'D'], not {type(moves).__name__}")
    return map(as_move, moves)
