"""Klondike's review tells bad luck from a mistake that could be seen."""

import random
from itertools import count, islice

import pytest

from benchmarks.luck import adviser, blames_last_move, eager, labelled_moves
from docena import View, advise, deal
from docena.analysis import KLONDIKE_MISTAKES, review
from docena.analysis.judging import judge
from docena.rules import Record
from tests.examples import seen_mistake
from tests.sweeps import sweep


@pytest.mark.parametrize("is_mistake", [True, False], ids=["mistakes", "luck"])
@sweep("games", sample=4, full=40)
def test_nine_in_ten_losing_moves_are_judged_rightly(is_mistake, games):
    records = [record for record, label in labelled_moves() if label == is_mistake][:games]
    assert sum(blames_last_move(record) == is_mistake for record in records) >= 0.9 * games


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
@sweep("losses", sample=1, full=10)
def test_the_advisers_own_losses_are_not_blamed(game, losses):
    starts = (deal(game, number) for number in count(1))
    records = (Record(start, adviser(start, 0)) for start in starts)
    lost = (record for record in records if not record.start.replay(record.moves).is_won)
    assert sum(bool(judge(record)[1]) for record in islice(lost, losses)) <= losses // 10


def test_a_mistake_says_by_how_much_and_what_was_better():
    record = seen_mistake()
    found = review(record)
    mistake, before = found.mistakes[-1], record.start.replay(record.moves[:-1])
    assert mistake.move == found.losing_move == len(record.moves)
    assert mistake.kind in KLONDIKE_MISTAKES
    assert len(found.chances) == len(record.moves) + 1
    assert mistake.before == found.chances[-2] > mistake.after + 0.1
    assert mistake.better == advise(before).moves


def test_the_judgement_owes_nothing_to_cards_that_stayed_unseen():
    start = deal("klondike", 51)
    record = Record(start, eager(start, 51)[:4])
    end = start.replay(record.moves)
    unseen = sorted({*end.face_down, *end.stock})
    swapped = dict(zip(unseen, random.Random(1).sample(unseen, len(unseen)), strict=True))
    dealt = [*(card for pile in start.piles for card in pile[:-1]), *start.stock]
    other = View.of(start, start.stock).imagine(swapped.get(card, card) for card in dealt)
    assert other.stock != start.stock
    assert judge(Record(other, record.moves)) == judge(record)


def test_an_open_game_has_no_chances():
    found = review(Record(deal("bakers-dozen", 1), ()))
    assert (found.chances, found.mistakes) == ((), ())
