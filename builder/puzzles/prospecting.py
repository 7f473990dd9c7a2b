"""Finds the puzzles that one deal holds. Every search counts nodes, so all machines agree."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial

from builder.puzzles.digger import Attempt, attempt
from docena.analysis import explain_loss, trapped_cards, way_to_free
from docena.analysis.grades import simulated_game
from docena.analysis.puzzling import LEVELS, Puzzle
from docena.engine import Verdict, solve
from docena.rules import FOUNDATION, Card, Move, Position, deal

NODES = 100_000
"""A position that needs more is passed over, so that the page judges a move at once."""
FEWEST_PLAYED, MOST_HOME = 4, 30
MOST_BLOCKERS = 3
GLANCES, LOOKS, TRIES = 12, 40, 200
"""A glance is a try that stops after one move."""
STAGES = ((12, 0.15), (LOOKS, 0.05), (TRIES, 0.0))
"""The digger's tries so far, and the doubt about its failure rate. Most goals drop out early."""
HEAD_ON_TRIES, LEAST_FAILED_HEAD_ON = 20, 0.3
LEAST_TEMPTED, LEAST_HABIT = 0.2, 0.03
"""The share of tries that must begin with the tempting move, or with one of `HABITS`."""
LEVELS_FROM = (0.35, 0.78, 0.87, 0.93, 0.97)
"""The share of tries that fail."""
LENGTHS = {1: range(2, 5), 2: range(3, 6), 3: range(4, 7), 4: range(5, 9), 5: range(6, 11)}
"""A puzzle whose length belies its level shows a quirk of the digger, and is dropped."""
TAKE_BACKS_FROM = 3
"""The first level whose way may take a card back from home, which few beginners think of."""
HABITS = ("early-home", "emptying", "last-gap")
"""Mistakes that are often made in passing, and not as a step towards the goal."""

Wanted = Callable[[int, str], bool]
"""Whether there is room for a puzzle of this level and kind."""


class _UndecidedError(Exception):
    """The solver ran out of nodes."""


def prospect(game: str, number: int, is_wanted: Wanted) -> Puzzle | None:
    """The first wanted puzzle at the position where the grading player lost this deal."""
    start = deal(game, number)
    won, moves = simulated_game(start, 0)
    try:
        if won or not _is_winnable(start) or _is_winnable(start.replay(moves)):
            return None
        losing = bisect_left(
            range(len(moves)), True, key=lambda n: not _is_winnable(start.replay(moves[: n + 1]))
        )
        position = start.replay(moves[:losing])
        if losing < FEWEST_PLAYED or sum(position.foundations) > MOST_HOME:
            return None
        if _has_plain_move(position):
            return None
        site = _Site(position, moves[losing], is_wanted)
        found = next(filter(None, map(site.dig, _goals(position))), None)
        return Puzzle(game, number, moves[:losing], *found) if found else None
    except _UndecidedError:
        return None


def failure_rate(position: Position, attempts: list[Attempt]) -> float:
    """The share of the attempts that give up or lose the game."""
    return sum(not _succeeds(position, one) for one in attempts) / len(attempts)


def is_solved_head_on(position: Position, goal: Card) -> bool:
    """Whether the obvious moves do it: the digger seldom fails when nothing distracts it."""
    attempts = [attempt(position, goal, seed, aside=0) for seed in range(HEAD_ON_TRIES)]
    return failure_rate(position, attempts) < LEAST_FAILED_HEAD_ON


class _Site:
    """A position, and what is known of its losing moves."""

    def __init__(self, position: Position, played: Move, is_wanted: Wanted) -> None:
        self._position = position
        self._played = played
        self._is_wanted = is_wanted
        self._why = cache(partial(explain_loss, position))
        self._trapped_after = cache(self._find_trapped)

    def dig(self, goal: Card) -> tuple[Card, tuple[Move, ...], Move, str, int] | None:
        position = self._position
        attempts = [attempt(position, goal, seed, most_moves=1) for seed in range(GLANCES)]
        if not self._options(goal, attempts, LEVELS):
            return None
        if is_solved_head_on(position, goal):
            return None
        attempts = []
        for tries, doubt in STAGES:
            attempts += [attempt(position, goal, seed) for seed in range(len(attempts), tries)]
            rate = failure_rate(position, attempts)
            low, high = (bisect_right(LEVELS_FROM, rate + off) for off in (-doubt, doubt))
            # A goal that the digger never gets takes moves that nobody would think of.
            best = min((len(one.moves) for one in attempts if _succeeds(position, one)), default=0)
            levels = [
                level
                for level in LEVELS
                if low <= level <= high
                and (best in LENGTHS[level] or (doubt > 0 and (not best or tries < LOOKS)))
            ]
            if not (options := self._options(goal, attempts, levels)):
                return None
        way = way_to_free(position, goal)
        tempting, kind, level = options[0]
        return (goal, way, tempting, kind, level) if way and _suits(position, way, level) else None

    def _options(
        self, goal: Card, attempts: list[Attempt], levels: Sequence[int]
    ) -> list[tuple[Move, str, int]]:
        """Each tempting move with its kind, at each of the levels that has room for it."""
        return [
            (move, kind, level)
            for move, kind in (self._lures(goal, attempts) if levels else ())
            for level in levels
            if self._is_wanted(level, kind)
        ]

    def _lures(self, goal: Card, attempts: list[Attempt]) -> Iterator[tuple[Move, str]]:
        """The moves that tempt a simulated player and trap the goal, each with its kind."""
        firsts = Counter(one.moves[0] for one in attempts if one.moves)
        for move in dict.fromkeys([self._played, *firsts]):
            share = firsts[move] / len(attempts)
            is_habit = self._is_habit(move) and (move == self._played or share >= LEAST_HABIT)
            if not (is_habit or share >= LEAST_TEMPTED) or goal not in self._trapped_after(move):
                continue
            why = self._why(move, goal)
            if not why:
                continue
            is_about_goal = why.card in _pile_of(self._position, goal)
            if share >= LEAST_TEMPTED or (why.kind in HABITS and is_about_goal):
                yield move, why.kind

    def _find_trapped(self, move: Move) -> frozenset[Card]:
        after = self._position.play(move)
        return frozenset() if _is_winnable(after) else trapped_cards(after)

    def _is_habit(self, move: Move) -> bool:
        piles = self._position.piles
        return move.to == FOUNDATION or not piles[move.to - 1] or (move.card,) in piles


def _suits(position: Position, way: tuple[Move, ...], level: int) -> bool:
    takes_back = any(
        all(move.card not in pile for pile in position.replay(way[:n]).piles)
        for n, move in enumerate(way)
    )
    return len(way) in LENGTHS[level] and (level >= TAKE_BACKS_FROM or not takes_back)


def _succeeds(position: Position, one: Attempt) -> bool:
    return one.frees_goal and _keeps_win(position, one.moves)


@lru_cache(maxsize=1024)
def _keeps_win(position: Position, moves: tuple[Move, ...]) -> bool:
    return _is_winnable(position.replay(moves))


def _goals(position: Position) -> list[Card]:
    """Covered cards worth wanting, since a higher card lies on them. The nearest come first."""
    goals = [
        card
        for pile in position.piles
        for depth, card in enumerate(pile)
        if any(blocker.rank > card.rank for blocker in pile[depth + 1 :])
        and _blockers(position, card) <= MOST_BLOCKERS
    ]
    return sorted(goals, key=lambda card: (_blockers(position, card), card))


def _pile_of(position: Position, card: Card) -> tuple[Card, ...]:
    return next(pile for pile in position.piles if card in pile)


def _blockers(position: Position, card: Card) -> int:
    return _pile_of(position, card)[::-1].index(card)


def _has_plain_move(position: Position) -> bool:
    """A card that anyone would send home first, which makes a position look unfinished."""
    lowest = min(position.foundations)
    homes = (move.card for move in position.moves() if move.to == FOUNDATION)
    return any(card and card.rank <= lowest + 2 for card in homes)


@lru_cache(maxsize=4096)
def _is_winnable(position: Position) -> bool:
    verdict = solve(position, None, nodes=NODES, shorten=False).verdict
    if verdict == Verdict.UNKNOWN:
        raise _UndecidedError
    return verdict == Verdict.WINNABLE
