"""The daily deal's page, the Spanish addresses, the installed app, and all of them offline."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from docena.analysis import daily_deal
from docena.rules import deal
from tests.browser.hosting import OFFLINE_READY, export

DAY = date(2026, 3, 10)
EVENING = datetime(2026, 3, 10, 22, tzinfo=UTC)
TODAYS, TOMORROWS = (daily_deal("bakers-dozen", DAY + timedelta(days)) for days in (0, 1))


def place(table):
    return table.page.url.removeprefix(table.base)


def change_language(table):
    return table.follow(table.page.locator("footer [data-language]"))


@pytest.fixture
def daily(table):
    table.set_time(EVENING, "UTC")
    return table.open("desafio-diario")


@pytest.mark.quick
def test_the_daily_page_lays_todays_deal_and_keeps_it_through_a_reload_and_a_language(daily):
    assert "diario" in daily.page.title()
    position = daily.advance(deal("bakers-dozen", TODAYS), 2)
    assert daily.reload().shows(position)
    assert place(daily) == "es/desafio-diario"
    assert change_language(daily).shows(position)
    assert place(daily) == "en/daily"


def test_a_new_deal_turns_it_into_the_games_page(daily):
    daily.press("new")
    expect(daily.page).to_have_title(re.compile("Docena del panadero"))
    assert place(daily) == "es/bakers-dozen"
    title = daily.page.title()
    position = daily.advance(deal("bakers-dozen", daily.deal_number()), 2)
    expect(daily.page.locator("footer [data-language]")).to_have_attribute(
        "href", "../en/bakers-dozen"
    )
    assert daily.reload().shows(position)
    assert daily.page.title() == title
    assert daily.open("desafio-diario").deal_number() == TODAYS


def test_a_tab_left_on_a_win_has_the_next_days_deal(daily):
    daily.advance(deal("bakers-dozen", TODAYS))
    expect(daily.page.locator("#today")).to_have_attribute("data-state", "won")
    daily.set_time(EVENING + timedelta(hours=3), "UTC")
    assert (daily.reload().deal_number(), place(daily)) == (TOMORROWS, "es/desafio-diario")


@pytest.mark.parametrize(("moves", "number"), [(0, TOMORROWS), (2, TODAYS)])
def test_after_midnight_a_reload_keeps_only_a_game_that_was_begun(daily, moves, number):
    daily.advance(deal("bakers-dozen", TODAYS), moves)
    daily.set_time(EVENING + timedelta(hours=3), "UTC")
    assert daily.reload().deal_number() == number
    assert place(daily) == "es/desafio-diario" + (f"?daily={DAY}" if moves else "")
    assert daily.another_tab().open("desafio-diario").deal_number() == TOMORROWS


def test_both_addresses_of_a_game_open_the_same_save_and_stay_in_the_bar(table):
    position = table.open("solitario", deal=3).advance(deal("klondike", 3), 2)
    assert place(table) == "es/solitario?deal=3"
    assert table.open("klondike", deal=3).shows(position)
    assert place(table) == "es/klondike?deal=3"


def test_the_installed_app_opens_the_game_last_played(table):
    position = table.begin("klondike")
    manifest = table.page.context.new_cdp_session(table.page).send("Page.getAppManifest")
    app = table.another_tab()
    app.page.goto(manifest["manifest"]["startUrl"])
    assert app.ready().shows(position)


def test_a_languages_folder_in_an_export_leads_to_that_language(device, file_host):
    _, address, folder = file_host
    export(folder)
    table = device(base=address, locale="es")
    table.page.goto(f"{address}en")
    assert place(table.ready()) == "en/bakers-dozen/"


@pytest.mark.parametrize("is_exported", [False, True])
def test_near_misses_work_offline_as_they_do_online(device, site, file_host, is_exported):
    server, address, folder = file_host
    if is_exported:
        export(folder)
    base, end = (address, "/") if is_exported else (site, "")
    table = device(base=base, service_workers="allow", ignore="ERR_")
    fetched = []
    table.page.context.on("request", lambda request: fetched.append(request.url))
    table.begin("spanish")
    table.page.evaluate(OFFLINE_READY)
    assert f"{base}es/klondike{end}" in fetched
    assert [url for url in fetched if "solitario" in url or "preview" in url] == []
    server.shutdown()
    server.server_close()
    table.page.context.set_offline(True)
    meant = {
        "es": f"es/spanish{end}",
        "en/": f"en/spanish{end}",
        "es/klondike/?deal=2": f"es/klondike{end}?deal=2",
        "es/solitario?deal=2": f"es/solitario{end}?deal=2",
        "ES/Solitario/index.html": f"es/solitario{end}",
        "en/solitario": f"en/klondike{end}",
        "desafío-diario": f"es/desafio-diario{end}",
    }
    for typed, address in meant.items():
        table.page.goto(base + typed)
        assert place(table.ready()) == address


@pytest.mark.parametrize(
    "damage",
    [
        "caches.keys = () => Promise.reject(new Error())",
        "caches.open = () => Promise.reject(new Error())",
        "Cache.prototype.match = () => Promise.reject(new Error())",
        "caches.keys().then(([name]) => caches.open(name)).then((one) => one.delete('es/spanish'))",
    ],
    ids=["keys", "open", "match", "evicted"],
)
def test_a_failing_cache_falls_back_to_the_network(device, damage):
    table = device(service_workers="allow")
    position = table.begin("spanish")
    table.page.evaluate(OFFLINE_READY)
    table.page.context.service_workers[0].evaluate(f"async () => {{ await ({damage}); }}")
    assert table.reload().shows(position)
