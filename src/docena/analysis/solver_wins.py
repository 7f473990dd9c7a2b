"""The wins that Docena itself gives for a deal, and how to know one of them again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from docena.engine import Search, Verdict
from docena.engine.machine import Machine
from docena.rules import DRAW, FOUNDATION, Move, Position

# The page and `solve` spend nodes in these shares, so they stop only at a win that is seen here.
_NODES_A_SHARE = 5_000

Outline = tuple[str, ...]


class SolverWins(NamedTuple):
    outlines: frozenset[Outline]
    fewest_moves: int | None
    """With the effort of par, this is par."""

    def include(self, win: Iterable[Move]) -> bool:
        """Whether every choice of this win is made by one of them, or by two between them.

        Hints leave out a move that their own order shows to be idle, and they change over to
        par's win if it is found while they are being followed.
        """
        choices = Counter(outline(win))
        # Most players' wins end here, which spares the server trying every pair.
        if set(choices).difference(*self.outlines):
            return False
        pairs = combinations(map(Counter, [(), *self.outlines]), 2)
        return any(choices <= one + other for one, other in pairs)


def outline(moves: Iterable[Move]) -> Outline:
    """A win's choices: which card goes to which pile, in any order.

    Every win draws and sends the cards home, and "Finish" has its own way of doing so.
    """
    return tuple(sorted(str(move) for move in moves if move != DRAW and move.to != FOUNDATION))


def solver_wins(start: Position, effort: int = 1) -> SolverWins:
    """The quick win, and each shorter one that is found in `effort` times the work of par.

    Hints, "Watch the solution" and `docena solve --shortest` all stop somewhere along this search.
    """
    nodes = Machine().call("par_nodes")
    quick = Search(start).run(None, nodes=nodes)
    if quick.verdict != Verdict.WINNABLE:
        return SolverWins(frozenset(), None)
    search = Search(start)
    best = search.run(None, nodes=nodes, shorten=False)
    wins = {quick.moves}
    for _ in range(0, nodes * effort, _NODES_A_SHARE):
        best = search.run(None, nodes=_NODES_A_SHARE, shortest=True)
        wins.add(best.moves)
        if best.is_shortest:
            break
    return SolverWins(frozenset(map(outline, wins)), len(best.moves))
