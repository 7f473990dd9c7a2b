"""Goes through fresh deals, and keeps the puzzles that even out a game's levels and kinds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from builder.puzzles.prospecting import prospect
from docena.analysis.puzzling import LEVELS, PUZZLE_GAMES, Puzzle

WANTED = {"bakers-dozen": 600, "spanish": 200, "good-measure": 200}
DEALS_A_GAME = 10_000_000
"""Each game has its own numbers, above those of the daily deals."""
FIRST_SHARE = 0.25
"""How much of a level one kind may take at first."""
PATIENCE = {"bakers-dozen": 70, "spanish": 300, "good-measure": 100}
"""The deals for each puzzle over which that share grows by a whole level, so that mining ends."""


def mine(game: str, have: Sequence[Puzzle], total: int) -> Iterator[Puzzle]:
    """The puzzles that follow those it has, until there are `total`."""
    base = DEALS_A_GAME * (PUZZLE_GAMES.index(game) + 1)
    a_level = total / len(LEVELS)
    levels = Counter(one.level for one in have)
    kinds = Counter((one.level, one.kind) for one in have)

    def is_wanted(share: float, level: int, kind: str) -> bool:
        return levels[level] < a_level and kinds[level, kind] < share * a_level

    for number in count((have[-1].deal if have else base) + 1):
        if levels.total() >= total:
            return
        share = FIRST_SHARE + (number - base) / (PATIENCE[game] * total)
        if found := prospect(game, number, partial(is_wanted, share)):
            levels[found.level] += 1
            kinds[found.level, found.kind] += 1
            yield found
