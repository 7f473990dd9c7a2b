"""Which game is on the table after each way of leaving and coming back."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from docena.analysis import daily_deal
from docena.rules import deal

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
DAILY = deal("bakers-dozen", daily_deal("bakers-dozen", date(2026, 3, 10)))
FIRST = deal("bakers-dozen", 1)


@pytest.fixture
def table(device):
    table = device()
    table.set_time(NOON, "UTC")
    return table


def set_aside(table):
    return table.dialog("menu").get_by_role("region", name="Continuar").get_by_role("link")


@pytest.mark.quick
def test_the_entrance_leads_to_the_kind_last_played(table):
    assert table.enter().page.url == f"{table.base}es/bakers-dozen"
    own = table.begin()
    klondike = table.begin("klondike")
    table.open("spanish")
    assert table.enter().shows(klondike)
    assert table.page.url == f"{table.base}es/klondike"
    assert table.follow(set_aside(table)).shows(own)
    assert table.enter().shows(own)
    table.page.goto(f"{table.base}?deal=1")
    assert table.ready().shows(FIRST)


def test_resuming_from_the_history_sticks(table):
    own = table.begin()
    table.open(deal=1).advance(FIRST, 1)
    link = table.statistics().get_by_role("link", name="Continuar").last
    assert table.follow(link).shows(own)
    assert table.enter().shows(own)


def test_an_untouched_deal_survives_the_rules_a_reload_and_the_other_language(table):
    table.begin()
    table.open(deal=1).press("new")
    dealt = table.slots()
    table.dialog("menu").get_by_role("link", name="Reglas y estrategia").click()
    assert table.reload().slots() == dealt
    table.follow(table.page.locator(".footer").get_by_role("link", name="English"))
    assert table.slots() == dealt
    assert table.page.url == f"{table.base}en/bakers-dozen"


def test_a_restore_brings_the_table_up_to_date_in_every_tab(device):
    home, away = device(), device()
    position = home.begin()
    for untouched in ("klondike", "spanish"):
        home.open(untouched)
    assert "1 partida." in away.open().restore(home.open().back_up())
    later = away.advance(position, 2)
    second_tab = home.another_tab().open()
    assert "1 partida." in home.restore(away.back_up())
    assert home.shows(later)
    assert second_tab.comes_to_show(later)
    home.advance(later, 1)
    expect(home.statistics().locator("#history li")).to_have_count(1)


def test_with_storage_blocked_no_game_is_reset_while_the_page_is_open(table):
    table.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error(); }")
    own = table.begin()
    table.open_daily()
    daily = table.advance(DAILY, 2)
    expect(table.daily().locator("#daily-play")).to_have_text("Continuar")
    table.page.click("#daily-play")
    set_aside(table).click()
    assert table.comes_to_show(own)
    table.open_daily()
    assert table.comes_to_show(daily)
