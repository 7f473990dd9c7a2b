"""An immutable position, and its canonical text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from docena.rules.cards import KING, RANKS, SUITS, Card
from docena.rules.errors import Refusal
from docena.rules.games import Game
from docena.rules.moves import Move, as_move, as_moves
from docena.rules.mutable_position import MutablePosition


@dataclass(frozen=True, slots=True)
class Position:
    """Where all 52 cards lie. Get one from `deal` or `read_board`; `str` writes its board."""

    game: Game
    piles: tuple[tuple[Card, ...], ...]
    """Each pile, bottom card first."""
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """The top rank of each foundation, in the order `HCDS`; 0 when it is empty."""
    stock: tuple[Card, ...] = ()
    """In drawing order."""
    waste: tuple[Card, ...] = ()
    """Top card last."""
    face_down: frozenset[Card] = frozenset()
    """The cards that lie face down in the piles."""

    @property
    def is_won(self) -> bool:
        return min(self.foundations) == KING

    def moves(self) -> list[Move]:
        """Every legal move, in the order of the cards in `DECK`, with the draw last."""
        return list(self.mutable().moves())

    def why_not(self, move: Move | str) -> Refusal | None:
        """Why a move is illegal here, or `None` if it is legal."""
        return self.mutable().why_not(as_move(move))

    def play(self, *moves: Move | str) -> Position:
        """The position after these moves. Raises `IllegalMoveError` or `NotationError`."""
        return self.replay(moves)

    def replay(self, moves: Iterable[Move | str]) -> Position:
        """`play`, for moves that are already in a sequence."""
        working = self.mutable()
        working.play(as_moves(moves))
        return Position(
            self.game,
            tuple(map(tuple, working.piles)),
            tuple(working.home.values()),
            tuple(working.stock),
            tuple(working.waste),
            frozenset(working.face_down),
        )

    def mutable(self) -> MutablePosition:
        """A copy that changes in place, for playing many moves quickly."""
        return MutablePosition(
            self.game, self.piles, self.foundations, self.stock, self.waste, self.face_down
        )

    def __str__(self) -> str:
        heights = zip(SUITS, self.foundations, strict=True)
        lines = [["Foundations:", *(f"{suit}-{('0' + RANKS)[rank]}" for suit, rank in heights)]]
        if self.game.draw:
            lines += [["Talon:", *map(str, self.stock)], ["Waste:", *map(str, self.waste)]]
        for pile in self.piles:
            lines.append([":", *(f"<{c}>" if c in self.face_down else str(c) for c in pile)])
        return "".join(" ".join(line) + "\n" for line in lines)
