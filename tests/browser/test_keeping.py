"""No move is lost to a killed tab, a second tab, a bad link or failing storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import NO_STORAGE
from tests.examples import DATA, ENDING, won_game

UPGRADE = "new Promise((go) => (indexedDB.open('docena-saves', 9).onsuccess = () => go()))"

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def begin(table, moves=3):
    """Plays a few moves of the game that the page deals, and returns its positions."""
    number = table.open().deal_number()
    record = won_game("bakers-dozen", number)
    assert record.deal == number, "a new game must be winnable"
    table.play(*record.moves[:moves])
    return list(record.positions()), record.moves


@pytest.mark.quick
def test_a_killed_tab_keeps_its_game_and_undo_history(table):
    positions, _ = begin(table)
    later = table.another_tab()
    table.page.close()
    assert later.open().shows(positions[3])
    later.press("undo")
    assert later.shows(positions[2])


def test_visiting_the_rules_the_settings_and_another_game_changes_nothing(table):
    positions, _ = begin(table)
    table.dialog("menu").get_by_role("link", name="Reglas y estrategia").click()
    table.page.get_by_role("link", name="Volver a la mesa").click()
    table.dialog("settings").get_by_role("button", name="Cerrar").click()
    table.open("klondike").drag("D")
    assert table.open(language="en").shows(positions[3])
    expect(table.page.locator("#move-count")).to_have_text("3 moves")


def test_a_link_resumes_and_leaves_the_game_in_progress(table):
    positions, _ = begin(table)
    linked = won_game("bakers-dozen")
    table.open(deal=linked.deal).drag(linked.moves[0])
    assert table.reload().shows(linked.start.play(linked.moves[0]))
    expect(table.notice).to_contain_text("sigue guardada")
    table.choose("Volver a mi partida")
    assert table.comes_to_show(positions[3])


def test_a_bad_link_gets_a_message_and_leaves_the_save(table):
    positions, _ = begin(table, 1)
    for language, query, message in [
        ("es", {"deal": "0"}, "«0» no es un número de reparto"),
        ("en", {"deal": "4294967296"}, "is not a deal number"),
        ("en", {"deal": "<img src=x>"}, "“<img src=x>” is not a deal number"),
        ("es", {"board": (DATA / "boards/bad-card.txt").read_text()}, "Línea 6"),
        ("en", {"deal": "1", "moves": "KH-F"}, "Move 1, KH-F, is not legal"),
        ("en", {"daily": "2999-01-01"}, "no daily deal"),
    ]:
        table.open(language=language, **query)
        expect(table.notice).to_contain_text(message)
        assert table.shows(positions[1])


@pytest.mark.quick
def test_two_tabs_follow_each_other(table):
    positions, moves = begin(table, 1)
    other = table.another_tab().open()
    other.drag(moves[1])
    expect(table.page.locator("#move-count")).to_have_text("2 jugadas")
    table.drag(moves[2])
    expect(other.page.locator("#move-count")).to_have_text("3 jugadas")
    assert other.reload().shows(positions[3])


@pytest.mark.quick
def test_two_tabs_that_clash_each_keep_their_game(table):
    table.page.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    positions, _ = begin(table, 1)
    other = table.reload().another_tab().open()
    first, second, *_ = positions[1].moves()
    table.drag(first)
    other.drag(second)
    for tab in (table, other):
        tab.dialog("statistics").locator("#history li").first.wait_for()
        tab.page.keyboard.press("Escape")
    assert table.reload().shows(positions[1].play(first))
    assert other.reload().shows(positions[1].play(second))
    other.dialog("menu").locator("#set-aside a").click()
    assert other.comes_to_show(positions[1].play(first))


@pytest.mark.parametrize("sabotage", NO_STORAGE.values(), ids=NO_STORAGE)
def test_without_storage_the_game_plays_and_says_so(table, sabotage):
    table.page.add_init_script(sabotage)
    table.lay(ENDING).drag("JH-F")
    expect(table.notice).to_contain_text("no deja guardar")
    table.press("finish")
    table.expect("status", "won")
    expect(table.page.locator("#unsaved")).to_be_visible()
    assert ["win" in game for game in table.back_up()["games"]] == [True]


@pytest.mark.quick
def test_the_clock_starts_with_the_first_move_and_stops_when_hidden_or_paused(table):
    page = table.page
    page.clock.install()
    table.lay(ENDING)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    clock = page.locator("#clock")
    expect(clock).to_have_text("0:00")
    table.drag("JH-F")
    page.clock.run_for(5300)
    expect(clock).to_have_text("0:05")
    page.evaluate(HIDE, True)
    page.clock.run_for(60_000)
    page.evaluate(HIDE, False)
    table.press("pause")
    expect(table.card("JS")).to_be_hidden()
    page.clock.run_for(60_000)
    page.click("#resume")
    page.clock.run_for(2000)
    expect(clock).to_have_text("0:07")


def test_a_database_that_a_later_release_has_upgraded_asks_for_a_reload_and_loses_no_move(table):
    _, moves = begin(table)
    table.page.evaluate(UPGRADE)
    table.drag(moves[3])
    expect(table.notice).to_contain_text("versión más reciente")
    assert ".".join(map(str, moves[:4])) in table.page.evaluate("JSON.stringify(localStorage)")
