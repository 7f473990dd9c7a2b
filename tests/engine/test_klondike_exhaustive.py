"""The Klondike search against one that tries every move that `docena.rules` allows."""

from collections import Counter

import pytest

from docena.engine.solver import Verdict, solve
from tests.engine.klondike_endgames import can_be_won, endgame


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_no_endgame_called_lost_can_be_won(game):
    """`solve` replays each win, so only the losses need the exhaustive search."""
    tally = Counter()
    for seed in range(1000):
        position = endgame(game, seed)
        verdict = solve(position, None, nodes=1_000_000, shorten=False).verdict
        exhaustive = can_be_won(position, 50) if verdict is Verdict.LOST else None
        assert verdict is not Verdict.UNKNOWN, position
        assert not exhaustive, position
        tally[verdict, exhaustive] += 1
    assert tally[Verdict.WINNABLE, None] > 700
    assert tally[Verdict.LOST, False] > 60


@pytest.mark.parametrize(
    ("game", "seed"),
    [
        ("klondike", 119),
        ("klondike", 259),
        ("klondike-3", 78),
        ("klondike-3", 559),
        ("klondike-3", 1232),
    ],
)
def test_a_win_that_needs_a_take_back_is_found(game, seed):
    position = endgame(game, seed)
    assert can_be_won(position, 400, take_backs=False) is False
    assert can_be_won(position, 400) is True
    assert solve(position, None).verdict is Verdict.WINNABLE
