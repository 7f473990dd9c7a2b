"""Which game is on the table after each way of leaving and coming back."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from docena.analysis import daily_deal
from docena.rules import deal
from tests.examples import ENDING
from tests.sweeps import sample

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
DAILY = deal("bakers-dozen", daily_deal("bakers-dozen", date(2026, 3, 10)))
FIRST = deal("bakers-dozen", 1)

WAYS_IN = {
    "number": (lambda table: table.open_number(1), FIRST),
    "link": (lambda table: table.open(deal=1), FIRST),
    "daily": (lambda table: table.open_daily(), DAILY),
}


@pytest.fixture
def table(device):
    table = device()
    table.set_time(NOON, "UTC")
    return table


def set_aside(table):
    return table.dialog("menu").get_by_role("region", name="Continuar").get_by_role("link")


@pytest.mark.parametrize("way", sample(WAYS_IN, "daily"))
def test_the_game_last_played_is_reopened_however_it_began(table, way):
    come_in, start = WAYS_IN[way]
    own = table.begin()
    come_in(table)
    position = table.advance(start, 2)
    assert table.enter().shows(position)
    assert table.open().shows(position)
    set_aside(table).click()
    assert table.comes_to_show(own)
    assert table.enter().shows(own)
    assert table.figures("played") == (0,)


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


def test_a_finished_game_is_never_reopened(table):
    own = table.begin()
    table.open_number(1)
    table.advance(FIRST)
    expect(table.page.locator("#victory")).to_contain_text("Volver a mi partida")
    assert table.reload().shows(own)
    table.open_number(1)
    assert table.comes_to_show(FIRST)
    assert table.open(deal=1).shows(FIRST)
    assert table.figures("played", "won") == (1, 1)


@pytest.mark.parametrize("way", sample([*WAYS_IN, "tutorial"], "link", "tutorial"))
def test_a_new_deal_leaves_the_players_own_game_one_tap_away(table, way):
    own = table.begin()
    come_in, before = WAYS_IN.get(way, (lambda table: table.press("tutorial"), None))
    come_in(table)
    assert not before or table.comes_to_show(before)
    table.press("new")
    expect(table.notice).to_contain_text("Tu otra partida sigue guardada")
    assert table.another_tab().enter().shows(own)
    table.press("undo")
    assert table.shows(before or own)
    assert table.figures("played") == (0,)


def test_resuming_from_the_history_sticks(table):
    own = table.begin()
    table.open(deal=1).advance(FIRST, 1)
    link = table.statistics().get_by_role("link", name="Continuar").last
    assert table.follow(link).shows(own)
    assert table.enter().shows(own)


@pytest.mark.parametrize("slips", sample([1, 2], 2))
def test_a_slip_on_new_is_undone_after_a_reload(table, slips):
    table.open(deal=1).advance(FIRST, 1)
    position = table.lay(ENDING).advance(ENDING, 2)
    for _ in range(slips):
        table.press("new")
    assert table.figures("played") == (1,)
    table.reload().press("undo")
    assert table.shows(position)
    assert table.figures("played") == (0,)
    assert table.enter().shows(position)
    assert len(table.stored()) == 2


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


def test_a_game_that_the_backup_has_won_leaves_the_table(device):
    home, away = device(), device()
    position = home.lay(ENDING).advance(ENDING, 1)
    away.open().restore(home.back_up())
    away.advance(position)
    home.restore(away.back_up())
    assert home.shows(deal("bakers-dozen", home.deal_number()))
    assert home.figures("played", "won") == (1, 1)


def test_storage_that_comes_back_is_used_without_a_reload(table):
    table.page.add_init_script(
        """if (!sessionStorage.mended) {
            const { open } = IDBFactory.prototype;
            IDBFactory.prototype.open = function (...details) {
                if (!sessionStorage.mended) throw new DOMException("", "UnknownError");
                return open.apply(this, details);
            };
        }"""
    )
    own = table.begin()
    table.open_number(1)
    position = table.advance(FIRST, 1)
    expect(table.page.locator("#unsaved")).to_be_visible()
    table.page.evaluate("sessionStorage.mended = true")
    position = table.advance(position, 1)
    expect(table.page.locator("#unsaved")).to_be_hidden()
    assert table.reload().shows(position)
    set_aside(table).click()
    assert table.comes_to_show(own)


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
