"""The open games' search against a plain one that tries every move."""

from collections import Counter

import pytest

from docena import Verdict, read_board, solve
from tests.exhaustive import can_be_won, endgame
from tests.sweeps import sweep

GAMES = ["bakers-dozen", "good-measure", "spanish"]


@pytest.mark.parametrize("game", GAMES)
@sweep("endgames", sample=500, full=2000)
def test_no_endgame_is_wrongly_lost(game, endgames):
    """`solve` replays its wins, so only its losses need a second opinion."""
    found = Counter()
    for number in range(endgames):
        position = endgame(game, number)
        verdict = solve(position, None, nodes=1_000_000).verdict
        plain = can_be_won(position, 1000) if verdict is Verdict.LOST else None
        assert verdict is not Verdict.UNKNOWN, position
        assert not plain, position
        found[verdict, plain] += 1
    assert found[Verdict.WINNABLE, None] > endgames / 4
    assert found[Verdict.LOST, False] > endgames * 3 / 20


@pytest.mark.parametrize("game", GAMES)
def test_the_plain_search_finds_the_wins_too(game):
    positions = [endgame(game, number) for number in range(40)]
    answers = [can_be_won(p, 3000) for p in positions if solve(p).verdict is Verdict.WINNABLE]
    assert False not in answers
    assert True in answers


def test_a_position_that_needs_a_take_back_is_winnable():
    # The 9 of hearts lies on the 7, and the only tens to be had are on the foundations.
    piles = ["KH QH JH TH 8H 7H 9H", "KC QC JC", "KD", "KS"]
    board = "Foundations: H-6 C-T D-Q S-Q\n" + "".join(f": {p}\n" for p in piles) + ":\n" * 9
    position = read_board(board)
    solution = solve(position)
    assert solution.verdict is Verdict.WINNABLE
    assert {move.card for move in solution.moves} > {c for pile in position.piles for c in pile}
