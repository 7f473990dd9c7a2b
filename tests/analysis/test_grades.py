import random
from dataclasses import replace

import pytest

from docena.analysis import GRADES, grade, starter_deals
from docena.analysis.grades import simulated_game
from docena.engine import solve
from docena.rules import GAMES, deal


@pytest.mark.parametrize("game", GAMES)
def test_starter_deals_are_winnable_and_have_their_grade(game):
    starters = starter_deals(game)
    assert tuple(starters) == GRADES
    for name, numbers in starters.items():
        assert len(set(numbers)) == 40
        for position in (deal(game, number) for number in numbers):
            assert solve(position, None, nodes=20_000_000, shorten=False).verdict == "winnable"
            assert grade(position) == name, "run python -m builder.starter_deals"


@pytest.mark.parametrize("game", GAMES)
def test_a_grade_counts_the_wins_in_twenty_legal_games(game):
    for name, wins in zip(GRADES, (range(15, 21), range(6, 15), range(6)), strict=True):
        for number in starter_deals(game)[name][:3]:
            position = deal(game, number)
            games = [simulated_game(position, seed) for seed in range(20)]
            assert all(position.replay(moves).is_won == won for won, moves in games)
            assert sum(won for won, _ in games) in wins


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_the_klondike_player_never_sees_a_face_down_card(game):
    for number in range(1, 101):
        start = deal(game, number)
        moves = simulated_game(start, number)[1]
        # Shuffling the cards that are still hidden after some moves cannot change those moves.
        played = moves[: random.Random(number).randrange(len(moves) + 1)]
        hidden = sorted(start.replay(played).face_down)
        swap = dict(zip(hidden, reversed(hidden), strict=True))
        piles = tuple(tuple(swap.get(card, card) for card in pile) for pile in start.piles)
        other_moves = simulated_game(replace(start, piles=piles), number)[1]
        assert other_moves[: len(played) + 1] == moves[: len(played) + 1]
