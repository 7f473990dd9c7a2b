"""Helpers of the server that a program written against release 1.0.0 may call."""

from docena.analysis import daily_deal
from docena.rules import deal
from docena.web.api.judging import count_winning_moves
from docena.web.site import Hosting
from tests.server.players import DAY, win


def test_a_pages_file_is_found_by_its_language_and_name():
    assert Hosting().file("es", "klondike") == "es/klondike"
    assert Hosting(static=True).file(language="es", page="klondike") == "es/klondike/index.html"


def test_a_wins_moves_are_counted():
    start = deal("bakers-dozen", daily_deal("bakers-dozen", DAY))
    assert count_winning_moves(start=start, moves=win()) == len(win())
