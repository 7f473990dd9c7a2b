"""Puzzles: free one card without losing the game. docs/puzzles.md says how they are found."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from docena.analysis.explaining import Why, explain_loss
from docena.rules import GAMES, Card, Game, Move, NotationError, Position, deal
from docena.rules.errors import check_type, problem
from docena.rules.games import listed_name

PUZZLE_GAMES = tuple(name for name, game in GAMES.items() if not game.draw)
LEVELS = (1, 2, 3, 4, 5)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position from a simulated game, and a card to uncover in it."""

    game: str
    deal: int
    played: tuple[Move, ...]
    """The moves from the deal to the position."""
    goal: Card
    moves: tuple[Move, ...]
    """They uncover the goal and leave the game winnable."""
    tempting: Move
    """It loses the game, and traps the goal."""
    kind: str
    """The kind of mistake that `tempting` is: one of `MISTAKES`."""
    level: int

    @property
    def position(self) -> Position:
        return deal(self.game, self.deal).replay(self.played)

    @property
    def why(self) -> Why:
        """Why `tempting` loses. Its chain ends with the goal."""
        why = explain_loss(self.position, self.tempting, self.goal)
        if not why or why.card != self.goal:
            raise ValueError(f"{self.tempting} is not proved to trap {self.goal}")
        return why

    @classmethod
    def from_line(cls, game: str, line: str) -> Puzzle:
        """Reads a line of a game's file of puzzles."""
        fields = json.loads(line)
        played, moves = (
            tuple(map(Move.parse, fields[name].split("."))) for name in ("played", "moves")
        )
        goal, tempting = Card.parse(fields["goal"]), Move.parse(fields["tempting"])
        return cls(
            game, fields["deal"], played, goal, moves, tempting, fields["kind"], fields["level"]
        )

    def to_line(self) -> str:
        fields = {
            "deal": self.deal,
            "played": _joined(self.played),
            "goal": str(self.goal),
            "moves": _joined(self.moves),
            "tempting": str(self.tempting),
            "kind": self.kind,
            "level": self.level,
        }
        return json.dumps(fields, separators=(",", ":"))


def puzzle(game: Game | str, number: int) -> Puzzle:
    """A game's puzzle, counted from 1. A number means the same one in every release."""
    check_type("number", number, int, "an int")
    name = listed_name(game)
    lines = _lines(name)
    if not 1 <= number <= len(lines):
        raise NotationError(problem("bad-puzzle", text=str(number)[:20], most=len(lines)))
    return Puzzle.from_line(name, lines[number - 1])


def puzzle_count(game: Game | str) -> int:
    """How many puzzles an open game has."""
    return len(_lines(listed_name(game)))


@cache
def _lines(game: str) -> list[str]:
    if game not in PUZZLE_GAMES:
        raise NotationError(problem("no-puzzles", game=game, games=", ".join(PUZZLE_GAMES)))
    return (files("docena.analysis") / f"puzzles/{game}.jsonl").read_text("ascii").splitlines()


def _joined(moves: Iterable[Move]) -> str:
    return ".".join(map(str, moves))
