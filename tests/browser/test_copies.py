"""The copy on the site, as a player meets it. tests/client/sync.test.ts has the merging."""

import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from docena.rules import deal
from tests.browser.driving import PHONE
from tests.browser.hosting import export
from tests.examples import ENDING

UNASKED = {"refusedCopy": False}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
AS_APPLE = "Object.defineProperty(navigator, 'standalone', { value: %s })"


def win(tab):
    tab.lay(ENDING).advance(ENDING)
    tab.expect("status", "won")
    return tab


def is_save_of(moves):
    return lambda answer: f'\\"cursor\\":{moves},' in (answer.request.post_data or "")


def wait_until_stored(database, text):
    """A request that outlives its page cannot be waited for in the browser."""
    with closing(sqlite3.connect(database)) as connection:
        while not connection.execute(
            "SELECT 1 FROM changes WHERE instr(text, ?)", [text]
        ).fetchall():
            time.sleep(0.05)


def code_on(tab):
    tab.dialog("devices")
    expect(tab.page.locator("#devices-step")).not_to_have_attribute("data-step", "waiting")
    if tab.page.locator("#devices-show").count():
        tab.page.click("#devices-show")
    return tab.page.inner_text("#devices-code")


def link(host, guest):
    code = code_on(host)
    guest.dialog("devices").locator("#devices-typed").fill(code.lower())
    guest.page.keyboard.press("Enter")
    for tab in (guest, host):
        tab.page.click("[data-step=joined] button")


def with_only_the_cookie(device, tab):
    """What Safari leaves after a week, and what an iPhone gives an installed copy."""
    emptied = device(PHONE, UNASKED)
    emptied.page.context.add_cookies(tab.page.context.cookies())
    return emptied


@pytest.mark.quick
def test_wins_ask_until_a_yes_and_then_the_progress_outlives_the_storage(device):
    phone, calls = device(PHONE, UNASKED), []
    phone.page.on("request", lambda one: "/api/" in one.url and calls.append(one.method))
    expect(win(phone).action("keep-copy")).to_be_visible()
    phone.page.click("#victory .primary")
    expect(phone.action("keep-copy")).to_have_count(0)
    expect(win(phone).action("keep-copy")).to_be_visible()
    assert (set(calls), phone.page.context.cookies()) == ({"GET"}, [])

    with phone.page.expect_response(lambda answer: "startedAt" in (answer.request.post_data or "")):
        phone.action("keep-copy").click()
    assert phone.page.evaluate("document.cookie") == ""
    with phone.page.expect_response(is_save_of(3), timeout=30_000):
        reached = phone.begin("klondike")

    emptied = with_only_the_cookie(device, phone)
    emptied.page.goto(emptied.base)
    emptied.page.wait_for_url(lambda address: "klondike" in address)
    assert emptied.ready().comes_to_show(reached)
    assert emptied.open().figures("won") == (2,)
    expect(win(emptied).action("keep-copy")).to_have_count(0)


def test_a_player_with_a_history_is_asked_as_the_page_opens_until_they_say_no(device):
    phone = win(device(PHONE, UNASKED)).enter()
    expect(phone.notice.locator('[data-action="keep-copy"]')).to_be_visible()
    phone.choose("No, gracias")
    expect(win(phone).page.locator("#victory-onward button").first).to_be_visible()
    assert (phone.action("keep-copy").count(), phone.page.context.cookies()) == (0, [])


def test_a_move_made_just_before_the_page_closes_reaches_the_tablet(device, database):
    phone, tablet = device(PHONE).open(deal=1), device().open()
    link(phone, tablet)
    tablet.page.goto(f"{phone.base}robots.txt")
    reached = phone.advance(deal("bakers-dozen", 1), 5)
    phone.page.goto(f"{phone.base}robots.txt")
    wait_until_stored(database, '"cursor":5,')
    assert tablet.open().comes_to_show(reached)
    expect(tablet.notice).to_contain_text("donde la dejaste")
    tablet.press("undo")
    expect(tablet.page.locator("#move-count")).to_contain_text("4")
    assert [game["assisted"] for game in tablet.stored() if game["moves"]] == [False]


def test_a_game_of_another_kind_is_offered_at_an_address_that_the_player_chose(device):
    phone, tablet = device(PHONE).open(), device().open()
    link(phone, tablet)
    tablet.page.goto(f"{phone.base}robots.txt")
    with phone.page.expect_response(is_save_of(3), timeout=30_000):
        reached = phone.begin("klondike")
    tablet.open().choose("Seguirla aquí")
    tablet.page.wait_for_url(lambda address: "klondike" in address)
    assert tablet.ready().comes_to_show(reached)


def test_a_scanned_code_asks_before_it_joins_and_works_once(device):
    phone, tablet = win(device(PHONE)), win(device(ignore="404"))
    address = f"{phone.base}es/spanish#join={code_on(phone).replace(' ', '')}"
    tablet.page.goto(address)
    expect(tablet.page.locator("#devices-join")).to_be_visible()
    assert ("#" in tablet.page.url, tablet.page.context.cookies()) == (False, [])
    tablet.page.click("#devices-join")
    tablet.page.click("[data-step=joined] button")
    assert tablet.open().figures("won") == (2,)
    tablet.page.goto(address)
    tablet.page.click("#devices-join")
    expect(tablet.page.locator("#devices-problem")).to_contain_text("Ese código no sirve")


def test_a_device_is_unlinked_and_told_so_and_the_copy_is_erased(device):
    phone, tablet = win(device(PHONE)), device(ignore="404").open()
    link(phone, tablet)
    tablet.page.goto(f"{phone.base}robots.txt")
    dialog = phone.dialog("backup")
    expect(dialog.locator("#copy-saved")).to_contain_text("Guardado el")
    dialog.locator("#copy-devices li:not(:has-text('Este dispositivo')) button").click()
    dialog.locator("#copy-leave").click()
    expect(dialog.locator("#copy-result")).to_contain_text("desvinculado")
    expect(tablet.open().notice).to_contain_text("ya no guarda su progreso")
    assert tablet.figures("won") == (1,)

    emptied = with_only_the_cookie(device, phone)
    dialog.locator("#copy-erase").click()
    dialog.locator("#copy-leave").click()
    expect(dialog.locator("#copy-result")).to_contain_text("Copia borrada")
    assert (phone.page.context.cookies(), phone.reload().figures("won")) == ([], (1,))
    with emptied.page.expect_response("**/api/v1/copy") as answer:
        emptied.open()
    assert answer.value.json() == {"devices": []}


def test_without_a_connection_the_dialog_says_so_and_play_goes_on(device):
    phone = device(PHONE, ignore="net::ERR").open(deal=1)
    phone.dialog("backup").locator("#copy-start").click()
    expect(phone.page.locator("#copy-saved")).to_contain_text("Guardado el")
    phone.page.keyboard.press("Escape")
    phone.page.context.set_offline(True)
    assert phone.shows(phone.advance(deal("bakers-dozen", 1), 3))
    expect(phone.dialog("backup").locator("#copy-problem")).to_contain_text("no hay conexión")
    with phone.page.expect_response(is_save_of(3)):
        phone.page.context.set_offline(False)
    expect(phone.page.locator("#copy-problem")).to_be_empty()


def test_on_a_static_host_safari_is_warned_once_and_so_is_whoever_installs(device, file_host):
    _, address, folder = file_host
    export(folder)
    phone = device(PHONE, UNASKED, base=address, user_agent=IPHONE, has_touch=True)
    phone.page.add_init_script(AS_APPLE % "false")
    warning = win(phone).page.locator("#keeping")
    expect(warning).to_contain_text("Safari puede borrar")
    warning.get_by_role("button").click()
    expect(phone.page.locator("#backup-save")).to_be_visible()
    expect(win(phone).page.locator("#install")).to_contain_text("Safari puede borrarlas")
    assert warning.count() == 0
    phone.page.click("#install-backup")
    expect(phone.page.locator("#backup-save")).to_be_visible()

    other = win(device(PHONE, UNASKED, base=address))
    expect(other.page.locator("#victory-onward button").first).to_be_visible()
    assert other.page.locator('#keeping, [data-opens="devices"]').count() == 0


def test_an_installed_copy_that_starts_empty_offers_to_bring_the_progress(device):
    phone = device(PHONE, user_agent=IPHONE)
    phone.page.add_init_script(AS_APPLE % "true")
    phone.open().choose("Traer mi progreso")
    expect(phone.page.locator("#devices-typed")).to_be_visible()
