"""A slip in a library call works, or gets an error that names the argument."""

import math

import pytest

from docena import Card, Move, NotationError, Search, deal, solve
from docena.analysis import Tally, daily_deal, grade, review, survey
from docena.rules import Game, Record, read_deal_number, score

START = deal("bakers-dozen", 1)
MOVE = START.moves()[0]


@pytest.mark.parametrize("text", ["TH", "10H", "10h", " th\n"])
def test_a_ten_may_be_written_in_digits(text):
    assert Card.parse(text) == Card(10, "H")


@pytest.mark.parametrize("text", ["", "10", "1H", "110H", "H10", "10H-F"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(NotationError, match="not a card"):
        Card.parse(text)


def test_text_stands_for_a_deal_number_or_a_records_moves():
    assert deal("bakers-dozen", "1") == START
    assert Record(START, [str(MOVE)]) == Record(START, (MOVE,))
    assert deal("klondike", 1).replay("DD") == deal("klondike", 1).play("D", "D")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Card.parse(7), "a card's text must be a str"),
        (lambda: Move.parse(None), "a move's text must be a str"),
        (lambda: deal(1, "spanish"), "game must be a Game or its name, not int"),
        (lambda: read_deal_number(1), "must be a str, not int"),
        (lambda: START.play([MOVE]), "a move must be a Move or text .*, not list"),
        (lambda: START.play(Move("7H", 5)), "a Move holds a Card"),
        (lambda: START.why_not(Move(MOVE.card, "5")), "a Move holds a Card"),
        (lambda: START.replay(MOVE), "moves must be a list .*, not Move"),
        (lambda: START.replay(str(MOVE)), "moves must be a list .*, not str"),
        (lambda: START.replay(solve(START)), "moves must be a list .*, not Solution"),
        (lambda: score("klondike", []), "start must be a Position"),
        (lambda: Record("spanish"), "start must be a Position"),
        (lambda: Record.from_link(b"/es/spanish?deal=1"), "link must be a str, not bytes"),
        (lambda: solve(str(START)), "position must be a Position, from deal or read_board"),
        (lambda: Search(None), "position must be a Position"),
        (lambda: grade(1), "position must be a Position"),
        (lambda: solve(START, "10"), "timeout must be a number or None, not str"),
        (lambda: Search(START).run(nodes="10"), "nodes must be a number or None, not str"),
        (lambda: review(START), "record must be a Record, not Position"),
        (lambda: daily_deal("spanish", "2026-01-01"), "date must be a datetime.date, not str"),
        (lambda: next(survey("spanish", 10)), "tally must be a Tally"),
        (lambda: next(survey(Tally("spanish"), "10")), "deals must be an int"),
    ],
)
def test_a_wrong_type_is_named(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_a_wrong_value_is_named():
    with pytest.raises(ValueError, match="fill must be one of"):
        Game("mine", fill="kings")
    with pytest.raises(ValueError, match=r"timeout must be .*, not NaN"):
        solve(START, math.nan)
