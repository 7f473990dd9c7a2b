"""Whatever reads a link takes a page's address in any language."""

import datetime

import pytest

from docena.analysis import daily_deal, read_link
from docena.cli.game_files import read_game
from docena.rules import NotationError, Record


@pytest.mark.parametrize("end", ["", "/", "/index.html"])
@pytest.mark.parametrize(
    ("address", "game"),
    [
        ("solitario", "klondike"),
        ("solitario-3-cartas", "klondike-3"),
        ("docena-del-panadero", "bakers-dozen"),
        ("paciencia-espanola", "spanish"),
        ("desafio-diario", "bakers-dozen"),
    ],
)
def test_a_spanish_address_is_read_as_its_game(address, game, end):
    link = f"https://example.org/juegos/es/{address}{end}?deal=7"
    assert Record.from_link(link).link() == f"/es/{game}?deal=7"
    assert read_game(f"> {link[:34]}\n> {link[34:]}\n") == Record.from_link(link)


def test_the_daily_page_is_todays_deal_unless_it_names_a_day():
    days = {"": datetime.date.today(), "?daily=2026-03-10": datetime.date(2026, 3, 10)}
    for query, day in days.items():
        assert read_link(f"/es/desafio-diario{query}").deal == daily_deal("bakers-dozen", day)


def test_a_page_that_deals_nothing_is_no_game():
    with pytest.raises(NotationError):
        Record.from_link("/es/problemas?deal=7")
