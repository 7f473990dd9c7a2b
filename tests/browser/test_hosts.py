"""The same game offline, from a file host, and over plain http on a home network."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from docena.rules import GAMES, deal
from tests.browser.driving import HOME_NETWORK_NAME
from tests.browser.hosting import OFFLINE_READY, UPDATE, export
from tests.examples import ENDING

# Each WebAssembly file that the page asks for, and whether the table was ready by then.
NOTE_FETCHES = """{
    const real = fetch;
    window.fetched = [];
    window.fetch = (address, ...rest) => {
        const [, name] = /(\\w+)\\.\\w+\\.wasm$/.exec(address) ?? [];
        if (name) fetched.push([name, "status" in document.body.dataset]);
        return real(address, ...rest);
    };
}"""


def play_a_little(table):
    table.lay(ENDING)
    move = table.hint()
    table.drag(move)
    assert table.reload().shows(ENDING.play(move))
    table.press("finish")
    table.expect("status", "won")


@pytest.mark.quick
def test_no_request_leaves_the_origin_and_no_cookie_is_set(table):
    requests = []
    table.page.context.on("request", lambda request: requests.append(request.url))
    play_a_little(table)
    expect(table.daily().locator("#leaderboard-state")).to_contain_text("no hay resultados")
    assert [url for url in requests if not url.startswith(table.base)] == []
    assert table.page.context.cookies() == []


def test_the_searches_are_fetched_once_and_only_after_the_table_is_laid(table):
    table.page.add_init_script(NOTE_FETCHES)
    # With no deal named, the dealer asks for its next ones before there is a table.
    table.open().hint()
    fetched = table.page.evaluate("fetched")
    assert fetched == [["rules", False], ["engine", True]]


@pytest.mark.parametrize(
    "failure", [{"status": 404}, {"body": "<html>"}], ids=["missing", "not-webassembly"]
)
def test_without_the_searches_the_game_plays_and_a_later_question_tries_again(device, failure):
    table = device(ignore="404")
    table.page.route("**/engine.*.wasm", lambda route: route.fulfill(**failure))
    start = deal("bakers-dozen", 1)
    table.open(deal=1).expect("verdict", "unknown")
    position = table.advance(start, 1)
    assert table.shows(position)
    table.expect("verdict", "unknown")
    table.page.unroute("**/engine.*.wasm")
    table.advance(position, 1)
    table.expect("verdict", "winnable")


@pytest.mark.quick
def test_plain_http_on_a_home_network_plays(device, site):
    table = device(base=site.replace("127.0.0.1", HOME_NETWORK_NAME))
    play_a_little(table)
    assert table.page.evaluate("isSecureContext") is False
    table.press("share")
    assert HOME_NETWORK_NAME in table.page.input_value("#copy-text")


@pytest.mark.parametrize(("locale", "language"), [("fr-FR", "es"), ("en-GB", "en")])
def test_the_export_plays_from_a_file_host_under_a_sub_path(device, file_host, locale, language):
    _, address, folder = file_host
    export(folder)
    table = device(base=address, locale=locale)
    table.page.goto(address)
    table.page.wait_for_url(f"{address}{language}/bakers-dozen/")
    play_a_little(table)
    expect(table.dialog("daily").locator("#leaderboard")).to_have_count(0)
    table.page.keyboard.press("Escape")
    link = table.dialog("contact").get_by_role("link")
    expect(link).to_have_attribute("href", "mailto:owner@example.org")


def test_one_visit_makes_everything_playable_with_the_server_gone(device, file_host):
    server, address, folder = file_host
    export(folder)
    table = device(base=address, service_workers="allow", locale="es").open()
    table.page.evaluate(OFFLINE_READY)
    server.shutdown()
    server.server_close()
    play_a_little(table)
    for game in GAMES:
        table.open(game, "en", daily="").hint()
    table.open("puzzles", "en", number=2).hint()
    assert table.lay(ENDING, "en").shows(ENDING)
    table.open("klondike", "en", board=re.sub("<..>", "<??>", str(deal("klondike", 1))))
    expect(table.notice).to_contain_text("is an unknown card")
    table.page.goto(address)
    table.page.wait_for_url(f"{address}es/bakers-dozen/")


@pytest.mark.quick
def test_the_served_site_is_installable_and_plays_offline(device):
    table = device(service_workers="allow", ignore="ERR_INTERNET_DISCONNECTED").open()
    table.page.evaluate(OFFLINE_READY)
    manifest = table.page.context.new_cdp_session(table.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == f"{table.base}es/bakers-dozen#continue"
    table.page.context.set_offline(True)
    play_a_little(table)
    expect(table.dialog("daily")).to_contain_text("no está disponible")


def test_an_update_neither_interrupts_a_game_nor_mixes_releases(device, file_host, tmp_path):
    _, address, folder = file_host
    export(folder)
    table = device(base=address, service_workers="allow").lay(ENDING)
    page = table.page
    page.evaluate(OFFLINE_READY)
    table.drag("JH-F")
    html = page.locator("html")
    old = html.get_attribute("data-version")

    # Half of an upload: the new worker, with the old pages.
    export(tmp_path / "next", contact="next@example.org")
    shutil.copy(tmp_path / "next/service-worker.js", folder)
    assert page.evaluate(UPDATE) == "redundant"
    assert table.reload().page.get_attribute("html", "data-version") == old

    shutil.copytree(tmp_path / "next", folder, dirs_exist_ok=True)
    page.evaluate("window.untouched = true")
    assert page.evaluate(UPDATE) == "installed"
    table.drag("JC-1")
    assert page.evaluate("window.untouched")
    assert table.reload().shows(ENDING.play("JH-F", "JC-1"))
    assert html.get_attribute("data-version") != old
