"""What the rules refuse. Each error carries codes, which the edges put into sentences."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Problem(NamedTuple):
    """One thing wrong with a text: a key of the `problem` catalogue, and its blanks."""

    code: str
    details: Mapping[str, str | int]

    def __str__(self) -> str:
        blanks = ", ".join(f"{name} {value!r}" for name, value in self.details.items())
        return self.code.replace("-", " ") + (f" ({blanks})" if blanks else "")


def problem(code: str, **details: str | int) -> Problem:
    return Problem(code, details)


class NotationError(ValueError):
    """Text that is not a card, move, board, game name or deal number."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "; ".join(map(str, self.problems))


class Refusal(StrEnum):
    """Why a move is illegal. The engine numbers these from 1, in this order."""

    COVERED = "covered"
    FACE_DOWN = "face-down"
    ALREADY_THERE = "already-there"
    NO_SUCH_PILE = "no-such-pile"
    STAYS_EMPTY = "stays-empty"
    KINGS_ONLY = "kings-only"
    WRONG_RANK = "wrong-rank"
    WRONG_COLOUR = "wrong-colour"
    OUT_OF_TURN = "out-of-turn"
    NOTHING_TO_DRAW = "nothing-to-draw"


class IllegalMoveError(ValueError):
    """A well-formed move that the position does not allow. `number` counts moves from 1."""

    def __init__(self, move: str, reason: Refusal, number: int) -> None:
        super().__init__(move, reason, number)
        self.move = move
        self.reason = reason
        self.number = number

    def __str__(self) -> str:
        return f"move {self.number}, {self.move}, is illegal: {self.reason.replace('-', ' ')}"


class UnsupportedGameError(ValueError):
    """Rules that can be played, but for which Docena has no search, link or stored deals."""


def check_type(name: str, value: object, expected: type | tuple[type, ...], wanted: str) -> None:
    """Raises a `TypeError` that names the argument, before it can fail somewhere deeper."""
    if not isinstance(value, expected):
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")
