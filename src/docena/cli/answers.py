"""The solver's answers as JSON."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass
from functools import cache

from docena.boards import read
from docena.engine import Solution, solve
from docena.engine.codes import MOVES_BY_CODE
from docena.rules import DEFAULT_GAME, Game, Position, deal

_QUOTED = {move: f'"{move}"' for move in MOVES_BY_CODE.values()}


@dataclass(frozen=True)
class Question:
    """What the command was told to find for each position."""

    seconds: float
    shortest: bool

    def solve(self, position: Position) -> Solution:
        return solve(position, self.seconds, shortest=self.shortest)

    def answer(self, board: str, game: Game | str | None, started: float) -> str:
        position = read(board, game).position
        fields = self.json_fields(self.solve(position), started)
        board_chose = game is None and position.game.name != DEFAULT_GAME
        return f'"game": "{position.game}", {fields}' if board_chose else fields

    def json_fields(self, solution: Solution, started: float) -> str:
        """Written by hand, so that `ms` can include the writing."""
        moves = ", ".join(map(_QUOTED.__getitem__, solution.moves))
        bound = f', "at_least": {json.dumps(solution.at_least)}' if self.shortest else ""
        ms = (time.perf_counter() - started) * 1000
        return f'"verdict": "{solution.verdict}", "moves": [{moves}]{bound}, "ms": {ms:.3f}'


@cache
def start_engine() -> None:
    """Compile the engine, which is part of starting up and not of any one position's time."""
    solve(deal(DEFAULT_GAME, 1), nodes=1, shorten=False)
