"""Helpers of the server that a program written against release 1.0.0 may call."""

import pytest

from docena.analysis import daily_deal
from docena.cli.removing import remove_each
from docena.cli.speech import InputError
from docena.rules import deal
from docena.web.api.bodies import LONGEST_NICKNAME
from docena.web.api.judging import count_winning_moves
from docena.web.site import Hosting
from docena.web.tutorial import tutorial
from tests.server.players import DAY, win


def test_a_pages_file_is_found_by_its_language_and_name():
    assert Hosting().file("es", "klondike") == "es/klondike"
    assert Hosting(static=True).file(language="es", page="klondike") == "es/klondike/index.html"


def test_a_wins_moves_are_counted():
    start = deal("bakers-dozen", daily_deal("bakers-dozen", DAY))
    assert count_winning_moves(start=start, moves=win()) == len(win())


def test_ids_are_removed_without_naming_the_database():
    with pytest.raises(InputError, match=r"(the database|la base de datos): #2\."):
        remove_each("inbox", lambda number: number == 1, [1, 2])


def test_the_longest_nickname_is_among_a_bodys_limits():
    assert LONGEST_NICKNAME == 20


@pytest.mark.parametrize("game", ["bakers-dozen", "klondike-3"])
def test_a_tutorial_names_a_deal_that_its_steps_can_be_played_on(game):
    found = tutorial(game)
    start = deal(game, found["deal"])
    assert start.play(*(move for _, move in found["steps"])) != start
