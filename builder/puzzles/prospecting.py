"""Finds the puzzles that one deal holds. Every search counts nodes, so all machines agree."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Sequence, Set
from functools import cache, lru_cache, partial
from itertools import accumulate

from builder.puzzles.digger import Attempt, attempt
from docena.analysis import Why, explain_loss, trapped_cards
from docena.analysis.grades import simulated_game
from docena.analysis.puzzling import LEVELS, Puzzle
from docena.engine import Verdict, solve
from docena.rules import FOUNDATION, SUITS, Card, Move, Position, deal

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
"""The share of tries that must begin with the tempting move, or with a habit."""
LEVELS_FROM = (0.35, 0.78, 0.87, 0.93, 0.97)
"""The share of tries that fail."""
LENGTHS = {1: range(2, 5), 2: range(3, 6), 3: range(4, 7), 4: range(5, 9), 5: range(6, 11)}
"""A puzzle whose length belies its level shows a quirk of the digger, and is dropped."""
TAKE_BACKS_FROM = 3
"""The first level whose way may take a card back from home, which few beginners think of."""
PLAIN_UP_TO, MOST_PLAIN_LINKS = 2, 3
"""Up to this level, the reason for the tempting move has at most so many links, and no detour."""
DETOURS = {
    *("only-covered", "never-both", "spends-host", "spends-gap"),
    *("host-in-vain", "gap-in-vain", "in-vain", "detour"),
}
"""The obstacles that leave it to the player to see why some other way fails."""

Wanted = Callable[[int, str], bool]
"""Whether there is room for a puzzle of this level and kind."""


class _UndecidedError(Exception):
    """The solver ran out of nodes."""


def prospect(game: str, number: int, is_wanted: Wanted, rare: Set[str]) -> Puzzle | None:
    """The first wanted puzzle where the grading player lost this deal.

    Failing that, one from wherever that player might have made a `rare` kind of mistake.
    """
    start = deal(game, number)
    won, moves = simulated_game(start, 0)
    try:
        if (won and not rare) or not _is_winnable(start):
            return None
        winnable = bisect_left(
            range(len(moves)), True, key=lambda n: not _is_winnable(start.replay(moves[: n + 1]))
        )
        positions = list(accumulate(moves[:winnable], Position.play, initial=start))
        for played in reversed(range(FEWEST_PLAYED, min(winnable + 1, len(moves)))):
            position = positions[played]
            if sum(position.foundations) > MOST_HOME or not (rare or played == winnable):
                continue
            if _has_plain_move(position) or (played < winnable and not _invites(position, rare)):
                continue
            site = _Site(position, moves[played], is_wanted)
            if found := next(filter(None, map(site.dig, _goals(position))), None):
                return Puzzle(game, number, moves[:played], *found)
    except _UndecidedError:
        pass
    return None


def level_with(why: Why, level: int) -> int:
    """The digger's level, raised if the reason is too hard to follow for it."""
    has_detour = any(link.obstacle in DETOURS for link in why.links)
    is_plain = len(why.links) <= MOST_PLAIN_LINKS and not has_detour
    return level if is_plain else max(level, PLAIN_UP_TO + 1)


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
        if not self._lures(goal, attempts, LEVELS) or is_solved_head_on(position, goal):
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
            lures = self._lures(goal, attempts, levels)
            # A reason is slow to find until the goal is known to be near.
            options = self._options(goal, lures, levels) if best else []
            if not (options if best else lures):
                return None
        tempting, why, level = options[0]
        if not _suits(position, why.moves, level):
            return None
        return goal, why.moves, tempting, why.kind, level_with(why, level)

    def _options(
        self, goal: Card, lures: list[Move], levels: Sequence[int]
    ) -> list[tuple[Move, Why, int]]:
        """Each tempting move with its reason, at each of the digger's levels that has room."""
        return [
            (move, why, level)
            for move in lures
            if (why := self._why(move, goal)) and why.card == goal
            for level in levels
            if self._is_wanted(level_with(why, level), why.kind)
        ]

    def _lures(self, goal: Card, attempts: list[Attempt], levels: Sequence[int]) -> list[Move]:
        """The moves that tempt a simulated player, trap the goal, and may be of a wanted kind."""
        firsts = Counter(one.moves[0] for one in attempts if one.moves)

        def is_lure(move: Move) -> bool:
            share, habit = firsts[move] / len(attempts), _habit(self._position, move)
            is_made = move == self._played or share >= LEAST_HABIT
            kinds = [habit] if habit else ["last-host", "burying"]
            return (
                (share >= LEAST_TEMPTED or (is_made and habit is not None))
                and any(self._is_wanted(level, kind) for level in levels for kind in kinds)
                and goal in self._trapped_after(move)
            )

        return list(filter(is_lure, dict.fromkeys([self._played, *firsts])))

    def _find_trapped(self, move: Move) -> frozenset[Card]:
        after = self._position.play(move)
        return frozenset() if _is_winnable(after) else trapped_cards(after)


def _habit(position: Position, move: Move) -> str | None:
    """The mistake that the move may be, of those made in passing and not on the way to a goal."""
    if move.to == FOUNDATION:
        return "early-home"
    if not position.piles[move.to - 1]:
        return "last-gap"
    return "emptying" if (move.card,) in position.piles else None


def _invites(position: Position, kinds: Set[str]) -> bool:
    """Whether a habit of one of these kinds loses here."""
    habits = (move for move in position.moves() if _habit(position, move) in kinds)
    return not all(_is_winnable(position.play(move)) for move in habits)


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
    lowest, heights = min(position.foundations), dict(zip(SUITS, position.foundations, strict=True))
    tops = (pile[-1] for pile in position.piles if pile)
    return any(heights[card.suit] + 1 == card.rank <= lowest + 2 for card in tops)


@lru_cache(maxsize=4096)
def _is_winnable(position: Position) -> bool:
    verdict = solve(position, None, nodes=NODES, shorten=False).verdict
    if verdict == Verdict.UNKNOWN:
        raise _UndecidedError
    return verdict == Verdict.WINNABLE
