"""Can this position still be won?"""

from __future__ import annotations

import threading
import time
from dataclasses import dataclass
from enum import StrEnum

from docena.engine.machine import Machine
from docena.rules import Move, Position

_SEARCHING, _WINNABLE, _LOST = range(3)
_NODES_A_STEP = 5_000
_NODES_TO_SHORTEN = 5_000
_thread = threading.local()


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict and, for a winnable position, the moves that win."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


def solve(
    position: Position,
    timeout: float | None = 10.0,
    *,
    nodes: int | None = None,
    shorten: bool = True,
) -> Solution:
    """Search for up to `timeout` seconds and `nodes` nodes. A win is replayed first."""
    if not hasattr(_thread, "machine"):
        _thread.machine = Machine()
    machine: Machine = _thread.machine
    deadline = time.perf_counter() + (float("inf") if timeout is None else timeout)
    left = float("inf") if nodes is None else nodes
    machine.position = position
    state = machine.call("search_start")
    while state == _SEARCHING and left > 0 and time.perf_counter() < deadline:
        state = machine.call("search_run", int(min(left, _NODES_A_STEP)))
        left -= _NODES_A_STEP
    if state != _WINNABLE:
        return Solution(Verdict.LOST if state == _LOST else Verdict.UNKNOWN)
    if shorten:
        machine.call("search_shorten", _NODES_TO_SHORTEN)
    moves = machine.line
    if not position.replay(moves).is_won:
        raise RuntimeError(f"the engine's line does not win:\n{position}")
    return Solution(Verdict.WINNABLE, moves)
