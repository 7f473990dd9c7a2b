"""The Klondike search against a plain one that tries every move."""

import random

import pytest

from docena.engine.solver import Verdict, solve
from tests.engine.klondike_endgames import endgame, varied_endgame
from tests.engine.klondike_plain import next_states, search, state_of
from tests.sweeps import sweep

both_draws = pytest.mark.parametrize("game", ["klondike", "klondike-3"])
MOST_STATES = 500
FEWEST_STATES = 20  # a loss with fewer is checked, but is too easy to count


def random_walk(position, seed, length):
    chance = random.Random(seed)
    for _ in range(length):
        yield position
        if not (moves := position.moves()):
            return
        position = position.play(chance.choice(moves))


@both_draws
@sweep("endgames", sample=500, full=4000)
def test_no_endgame_called_lost_can_be_won(game, endgames):
    """`solve` replays each win, so only the losses need the plain search."""
    wins = confirmed_losses = 0
    for seed in range(endgames):
        position = varied_endgame(game, seed)
        verdict = solve(position, None, nodes=1_000_000, shorten=False).verdict
        assert verdict is not Verdict.UNKNOWN, position
        wins += verdict is Verdict.WINNABLE
        if verdict is Verdict.LOST:
            won, states = search(position, MOST_STATES)
            assert not won, position
            confirmed_losses += won is False and len(states) >= FEWEST_STATES
    assert wins > endgames / 2
    assert confirmed_losses > endgames * 3 / 20


@both_draws
def test_the_plain_search_makes_the_moves_of_the_rules(game):
    for seed in range(40):
        for position in random_walk(varied_endgame(game, seed), seed, 25):
            expected = [state_of(position.play(move)) for move in position.moves()]
            found = next_states(state_of(position), position.game.draw)
            assert sorted(found) == sorted(expected), position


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
    assert search(position, 5000, take_backs=False)[0] is False
    assert search(position, 5000)[0] is True
    assert solve(position, None).verdict is Verdict.WINNABLE
