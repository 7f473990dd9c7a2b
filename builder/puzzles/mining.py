"""Goes through fresh deals, and keeps the puzzles of the levels and kinds that a game lacks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from builder.puzzles.prospecting import prospect
from docena.analysis.puzzling import LEVELS, PUZZLE_GAMES, Puzzle
from docena.engine.causes import mistakes_of
from docena.rules import GAMES

WANTED = {"bakers-dozen": 300, "spanish": 200, "good-measure": 200}
"""Each level gets at least a fifth of these."""
LEAST_OF_A_KIND = 30
LARGEST_SHARE = 0.6
"""How much of a level one kind may take."""
DEALS_A_GAME = 10_000_000
"""Each game has its own numbers, above those of the daily deals."""


def mine(game: str, have: Sequence[Puzzle], total: int) -> Iterator[Puzzle]:
    """The puzzles that follow those it has, until no level and no kind is short."""
    base = DEALS_A_GAME * (PUZZLE_GAMES.index(game) + 1)
    a_level = total / len(LEVELS)
    levels = Counter(one.level for one in have)
    kinds = Counter(one.kind for one in have)
    pairs = Counter((one.level, one.kind) for one in have)

    def is_wanted(level: int, kind: str) -> bool:
        has_room = levels[level] < a_level and pairs[level, kind] < LARGEST_SHARE * a_level
        return has_room or kinds[kind] < LEAST_OF_A_KIND

    for number in count((have[-1].deal if have else base) + 1):
        rare = {kind for kind in mistakes_of(GAMES[game]) if kinds[kind] < LEAST_OF_A_KIND}
        if not rare and all(levels[level] >= a_level for level in LEVELS):
            return
        if found := prospect(game, number, is_wanted, rare):
            levels[found.level] += 1
            kinds[found.kind] += 1
            pairs[found.level, found.kind] += 1
            yield found
