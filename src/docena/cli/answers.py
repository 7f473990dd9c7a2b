"""The solver's answers as JSON."""

from __future__ import annotations

import time
from functools import cache

from docena.engine import Solution, solve
from docena.engine.codes import MOVES_BY_CODE
from docena.rules import DEFAULT_GAME, deal

_QUOTED = {move: f'"{move}"' for move in MOVES_BY_CODE.values()}


@cache
def start_engine() -> None:
    """Compile the engine, which is part of starting up and not of any one position's time."""
    solve(deal(DEFAULT_GAME, 1), nodes=1, shorten=False)


def json_fields(solution: Solution, started: float) -> str:
    """Written by hand, so that `ms` can include the writing."""
    moves = ", ".join(map(_QUOTED.__getitem__, solution.moves))
    milliseconds = (time.perf_counter() - started) * 1000
    return f'"verdict": "{solution.verdict}", "moves": [{moves}], "ms": {milliseconds:.3f}'
