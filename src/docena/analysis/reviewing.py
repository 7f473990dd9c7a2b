"""Where a game was lost. Once lost it stays lost, so a few probes find the move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from docena.analysis.explaining import Why, explain_loss
from docena.analysis.judging import Mistake, judge
from docena.analysis.turning_point import find_turning_point
from docena.engine import Verdict, solve
from docena.rules import Move, Record
from docena.rules.errors import check_type


class Outcome(StrEnum):
    WON = "won"
    STILL_WINNABLE = "still-winnable"
    NEVER_WINNABLE = "never-winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Review:
    """What was proved about a game. A position is named by the number of moves before it."""

    outcome: Outcome
    last_winnable: int | None = None
    first_lost: int | None = None
    winning_moves: tuple[Move, ...] = ()
    """The moves that would have kept the win, in place of the losing move."""
    undecided_moves: tuple[Move, ...] = ()
    solution: tuple[Move, ...] = ()
    """The solver's win: from the start of a game that was won, or else from `last_winnable`."""
    why: Why | None = None
    """Why the losing move lost, if the game has no hidden cards and a reason was proved."""
    chances: tuple[float, ...] = ()
    """In Klondike, the chance of winning as it could be seen at the start and after each move."""
    mistakes: tuple[Mistake, ...] = ()
    """In Klondike, the moves that clearly lowered that chance."""

    @property
    def losing_move(self) -> int | None:
        """Counted from 1. `None` also when undecided positions leave only a range."""
        if self.last_winnable is not None and self.first_lost == self.last_winnable + 1:
            return self.first_lost
        return None


def review(record: Record, timeout: float | None = 2.0, *, nodes: int | None = None) -> Review:
    """Review a game. The limits apply to each position that the exact solver searches."""
    check_type("record", record, Record, "a Record")
    found = _with_all_cards_known(record, timeout, nodes)
    if not record.start.game.draw:
        return found
    chances, mistakes = judge(record)
    return replace(found, chances=chances, mistakes=mistakes)


def _with_all_cards_known(record: Record, timeout: float | None, nodes: int | None) -> Review:
    start, moves = record.start, record.moves
    if start.replay(moves).is_won:
        return Review(Outcome.WON, len(moves), solution=solve(start, timeout, nodes=nodes).moves)

    wins: dict[int, tuple[Move, ...]] = {}

    def verdict_after(played: int) -> Verdict:
        found = solve(start.replay(moves[:played]), timeout, nodes=nodes)
        wins[played] = found.moves
        return found.verdict

    winnable, lost = find_turning_point(len(moves), verdict_after)
    solution = wins.get(winnable, ())
    if lost == 0:
        return Review(Outcome.NEVER_WINNABLE, first_lost=0)
    last_winnable = winnable if winnable >= 0 else None
    if lost > len(moves):
        outcome = Outcome.STILL_WINNABLE if winnable == len(moves) else Outcome.UNKNOWN
        return Review(outcome, last_winnable, solution=solution)
    if lost > winnable + 1:
        return Review(Outcome.LOST, last_winnable, lost, solution=solution)

    before = start.replay(moves[:winnable])
    verdicts = {
        move: Verdict.WINNABLE
        if move == solution[0]
        else solve(before.play(move), timeout, nodes=nodes, shorten=False).verdict
        for move in before.moves()
        if move != moves[winnable]
    }
    kept = tuple(move for move in verdicts if verdicts[move] == Verdict.WINNABLE)
    unsure = tuple(move for move in verdicts if verdicts[move] == Verdict.UNKNOWN)
    why = None if start.game.draw else explain_loss(before, moves[winnable])
    return Review(Outcome.LOST, winnable, lost, kept, unsure, solution, why)
