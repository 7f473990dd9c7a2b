"""Can this position still be won?"""

from __future__ import annotations

import math
import threading
import time
from dataclasses import dataclass
from enum import StrEnum
from numbers import Real

from docena.engine.machine import Machine
from docena.rules import Move, Position
from docena.rules.errors import check_type

_SEARCHING, _WINNABLE, _LOST = range(3)
_NODES_A_SLICE = 5_000
_NODES_TO_SHORTEN = 6_000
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


_UNKNOWN = Solution(Verdict.UNKNOWN)


class Search:
    """A search that can be stopped and resumed. It keeps up to 64 MB until it is dropped.

    >>> from docena.rules import deal
    >>> search = Search(deal("good-measure", 1))
    >>> print(search.run(nodes=1).verdict)
    unknown
    >>> print(search.run().verdict)
    winnable
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._cancelled = threading.Event()
        self._running = threading.Lock()
        self._solution = _UNKNOWN
        self._machine = Machine()
        _start(self._machine, position)

    def run(
        self, timeout: float | None = 10.0, *, nodes: int | None = None, shorten: bool = True
    ) -> Solution:
        """Go on for up to `timeout` more seconds and `nodes` more nodes, as `solve` does."""
        with self._running:
            try:
                if self._solution is _UNKNOWN:
                    state = _run(self._machine, timeout, nodes, self._cancelled)
                    self._solution = _conclude(self._machine, self._position, state, shorten)
            finally:
                self._cancelled.clear()
            return self._solution

    def cancel(self) -> None:
        """From any thread, make the present `run` (or else the next) return at once."""
        self._cancelled.set()


def solve(
    position: Position,
    timeout: float | None = 10.0,
    *,
    nodes: int | None = None,
    shorten: bool = True,
) -> Solution:
    """Search for up to `timeout` seconds and `nodes` nodes; `None` is no limit.

    A win is made shorter unless `shorten` is false, and is replayed before it is returned.
    Raises `UnsupportedGameError` for rules that no search supports.
    """
    try:
        machine: Machine = _thread.machine
    except AttributeError:
        machine = _thread.machine = Machine()
    _start(machine, position)
    return _conclude(machine, position, _run(machine, timeout, nodes, None), shorten)


def _start(machine: Machine, position: Position) -> None:
    machine.position = position
    machine.call("search_start")


def _run(
    machine: Machine, timeout: float | None, nodes: int | None, cancelled: threading.Event | None
) -> int:
    _check_limit("timeout", timeout)
    _check_limit("nodes", nodes)
    deadline = time.perf_counter() + (math.inf if timeout is None else timeout)
    left = math.inf if nodes is None else nodes
    state = _SEARCHING
    while state == _SEARCHING and left > 0 and time.perf_counter() < deadline:
        if cancelled and cancelled.is_set():
            break
        state = machine.call("search_run", int(min(left, _NODES_A_SLICE)))
        left -= _NODES_A_SLICE
    return state


def _check_limit(name: str, limit: float | None) -> None:
    if limit is not None:
        check_type(name, limit, (float, int, Real), "a number or None")
        if limit != limit:
            raise ValueError(f"{name} must be a number or None, not NaN")


def _conclude(machine: Machine, position: Position, state: int, shorten: bool) -> Solution:
    if state != _WINNABLE:
        return Solution(Verdict.LOST) if state == _LOST else _UNKNOWN
    if shorten:
        machine.call("search_shorten", _NODES_TO_SHORTEN)
    moves = machine.line
    if not position.replay(moves).is_won:
        raise RuntimeError(f"the engine's line does not win:\n{position}")
    return Solution(Verdict.WINNABLE, moves)
