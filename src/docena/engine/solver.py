"""Can this position still be won, and in how few moves?"""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from docena.engine.limits import check_limit
from docena.engine.machine import Machine, own_machine
from docena.rules import Move, Position

_SEARCHING, _WINNABLE, _LOST = range(3)
_NODES_A_SLICE = 5_000
_NODES_TO_SHORTEN = 6_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict and, for a winnable position, the moves that win."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    at_least: int | None = None
    """No win has fewer moves. `None` if the position is lost, or the shortest was not sought."""

    @property
    def is_shortest(self) -> bool:
        """Whether it is proved that no win has fewer moves than this one."""
        return self.verdict == Verdict.WINNABLE and self.at_least == len(self.moves)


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
        self._solution = Solution(Verdict.UNKNOWN)
        self._machine = Machine()
        _start(self._machine, position)

    def run(
        self,
        timeout: float | None = 10.0,
        *,
        nodes: int | None = None,
        shorten: bool = True,
        shortest: bool = False,
    ) -> Solution:
        """Go on for up to `timeout` more seconds and `nodes` more nodes, as `solve` does."""
        with self._running:
            try:
                if shortest or self._solution.verdict == Verdict.UNKNOWN:
                    limits = _Limits(timeout, nodes, self._cancelled)
                    self._solution = _run(self._machine, self._position, limits, shorten, shortest)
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
    shortest: bool = False,
) -> Solution:
    """Search for up to `timeout` seconds and `nodes` nodes; `None` is no limit.

    A win is made shorter unless `shorten` is false, and is replayed before it is returned.
    With `shortest`, the rest of the time and up to `nodes` more nodes go on the shortest win.
    Raises `UnsupportedGameError` for rules that no search supports.
    """
    machine = own_machine()
    _start(machine, position)
    return _run(machine, position, _Limits(timeout, nodes), shorten, shortest)


def par(position: Position) -> Solution:
    """The shortest win that a fixed amount of work finds. The page shows the same one."""
    return solve(position, None, nodes=own_machine().call("par_nodes"), shortest=True)


class _Limits:
    def __init__(
        self, timeout: float | None, nodes: int | None, cancelled: threading.Event | None = None
    ) -> None:
        check_limit("timeout", timeout)
        check_limit("nodes", nodes)
        self._deadline = time.perf_counter() + (math.inf if timeout is None else timeout)
        self._nodes = math.inf if nodes is None else nodes
        self._cancelled = cancelled

    def slices(self) -> Iterator[int]:
        """The nodes in small shares, until the time is up or the search is cancelled."""
        left = self._nodes
        while left > 0 and time.perf_counter() < self._deadline:
            if self._cancelled and self._cancelled.is_set():
                return
            yield int(min(left, _NODES_A_SLICE))
            left -= _NODES_A_SLICE


def _start(machine: Machine, position: Position) -> None:
    machine.position = position
    machine.call("search_start")


def _run(
    machine: Machine, position: Position, limits: _Limits, shorten: bool, shortest: bool
) -> Solution:
    # An earlier run may have reached the verdict.
    state = machine.call("search_run", 0) if shortest else _SEARCHING
    for nodes in limits.slices():
        if (state := machine.call("search_run", nodes)) != _SEARCHING:
            break
    if state == _LOST:
        return Solution(Verdict.LOST)
    if state == _WINNABLE and shortest:
        machine.call("shortest_run", 0)  # even with no time left, there is a first bound
        for nodes in limits.slices():
            if not machine.call("shortest_run", nodes):
                break
    elif state == _WINNABLE and shorten:
        machine.call("search_shorten", _NODES_TO_SHORTEN)
    at_least = machine.call("shortest_at_least") if shortest else None
    if state != _WINNABLE:
        return Solution(Verdict.UNKNOWN, at_least=at_least)
    moves = machine.line
    if not position.replay(moves).is_won:
        raise RuntimeError(f"the engine's line does not win:\n{position}")
    return Solution(Verdict.WINNABLE, moves, at_least)
