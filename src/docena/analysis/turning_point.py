"""The bisection for the losing move. client/coach/turning-point.ts makes the same probes."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from docena.engine import Verdict

# Each undecided probe costs its whole time limit, and between two of them another is likely.
_MOST_UNDECIDED_TO_LOOK_BETWEEN = 4


class TurningPoint(NamedTuple):
    """Counted in moves played. The two are adjacent when the losing move is known exactly."""

    last_winnable: int
    """-1 if no position was proved winnable."""
    first_lost: int
    """One past the end if no position was proved lost."""


def find_turning_point(moves: int, verdict_after: Callable[[int], Verdict]) -> TurningPoint:
    """A lost game stays lost, so all the winnable positions come first."""
    winnable, lost = -1, moves + 1
    undecided: list[int] = []
    probe: int | None = moves
    while probe is not None:
        verdict = verdict_after(probe)
        if verdict == Verdict.WINNABLE:
            winnable = probe
        elif verdict == Verdict.LOST:
            lost = probe
        else:
            undecided.append(probe)
        probe = _next_probe(winnable, lost, undecided)
    return TurningPoint(winnable, lost)


def _next_probe(winnable: int, lost: int, undecided: list[int]) -> int | None:
    """Halves the gap at each proved end, and then the widest between undecided positions."""
    inside = sorted(mark for mark in undecided if winnable < mark < lost)
    gaps = list(pairwise([winnable, *inside, lost]))
    choices = [gaps[0], gaps[-1]]
    if len(undecided) <= _MOST_UNDECIDED_TO_LOOK_BETWEEN:
        choices += sorted(gaps, key=lambda gap: gap[0] - gap[1])
    return next(((low + high) // 2 for low, high in choices if high > low + 1), None)
