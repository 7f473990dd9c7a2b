import json
from itertools import combinations
from pathlib import Path
from unittest import mock

import pytest

from docena.analysis import review
from docena.engine import Solution, Verdict, solve
from docena.rules import Record, deal, read_board
from tests.playing import random_game

POSITIONS = Path(__file__).parents[1] / "data/positions"


def known_slips(game):
    """Games whose only move is one that other solvers found to lose."""
    rows = [json.loads(line) for line in (POSITIONS / f"{game}.jsonl").read_text().splitlines()]
    lost = {row["board"] for row in rows if row["verdict"] == "lost"}
    for row in rows:
        if row["kind"] == "last-chance" and row["verdict"] == "winnable":
            start = read_board(row["board"], game)
            yield from (Record(start, (m,)) for m in start.moves() if str(start.play(m)) in lost)


def test_finds_losing_moves_that_other_solvers_agree_on():
    slips = list(known_slips("bakers-dozen"))[:10]
    assert [review(record, None).losing_move for record in slips] == [1] * 10


@pytest.mark.parametrize(("game", "number"), [("good-measure", 3), ("klondike-3", 8)])
def test_bisecting_agrees_with_solving_every_position(game, number):
    record = random_game(game, number, 60)
    positions = list(record.positions())
    first_lost = [solve(position, None).verdict for position in positions].index("lost")
    before = positions[first_lost - 1]
    found = review(record, None)
    assert (found.outcome, found.losing_move) == ("lost", first_lost)
    assert list(found.winning_moves) == [
        move for move in before.moves() if solve(before.play(move), None).verdict == "winnable"
    ]
    assert before.replay(found.solution).is_won


def test_won_unfinished_and_hopeless_games():
    start = deal("spanish", 1)
    win = solve(start, None).moves
    assert review(Record(start, win), None).solution == win
    assert review(Record(start, win), None).outcome == "won"
    assert review(Record(start, win[:9]), None).outcome == "still-winnable"
    hopeless = review(random_game("klondike-3", 2, 30), None)
    assert (hopeless.outcome, hopeless.losing_move) == ("never-winnable", None)


def test_undecided_positions_give_the_narrowest_range_and_never_a_guess():
    start = deal("spanish", 1)
    record = Record(start, solve(start, None).moves[:9])
    played = {position: count for count, position in enumerate(record.positions())}
    for first, end in combinations(range(11), 2):

        def answer(position, *_, first=first, end=end, **__):
            verdicts = [Verdict.WINNABLE] * first + [Verdict.UNKNOWN] * (end - first)
            return Solution((verdicts + [Verdict.LOST] * 10)[played[position]])

        with mock.patch("docena.analysis.reviewing.solve", answer):
            found = review(record)
        assert found.outcome == ("lost" if end < 10 else "unknown")
        assert found.last_winnable == (first - 1 if first else None)
        assert found.first_lost == (end if end < 10 else None)
        assert found.losing_move is None
