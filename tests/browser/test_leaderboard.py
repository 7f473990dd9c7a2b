"""The leaderboard's panel, with a real server of its own for each test."""

from datetime import UTC, datetime, time
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from benchmarks.harness import serving
from docena.analysis import daily_deal
from docena.rules import deal
from tests.browser.auditing import THEMES, violations
from tests.browser.legibility import faults_in, reader
from tests.browser.proxy import guarded
from tests.browser.test_coming_back import BACKUP, stored_win
from tests.browser.test_contact import FAILED_REQUEST, api_error, inbox, until
from tests.cli.running import docena
from tests.server.players import DAY, STANDINGS, longer_win, result

NOON = datetime.combine(DAY, time(12), UTC)
BOARD = f"**{STANDINGS}"
NICKNAMES = ["<b>Lola</b>", "שלום עולם 12!", "W" * 20, "﷽" * 20]
# Playwright's own clicks would come one after the other.
PUBLISH_WHEN_TOLD = """() => {
    window.signal = new BroadcastChannel("test");
    signal.onmessage = () => document.getElementById("leaderboard-join").requestSubmit();
}"""


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "docena.sqlite")


@pytest.fixture
def site(database):
    with serving("--database", database, "--rate-factor", "100") as address:
        yield address


@pytest.fixture
def tab(device):
    return device(ignore=FAILED_REQUEST)


def give_win(tab, moves, **options):
    if tab.page.url == "about:blank":
        tab.set_time(NOON, "Europe/Madrid")
        tab.open(deal=1)
    game = stored_win(uuid4().hex, moves=moves, at=NOON.timestamp() * 1000 - len(moves), **options)
    game |= {"start": daily_deal("bakers-dozen", DAY), "daily": str(DAY), "par": None}
    assert "1 partida" in tab.restore(BACKUP | {"games": [game]})
    return tab


def publish(tab, nickname="Ana"):
    tab.page.fill("#leaderboard-nickname", nickname)
    tab.page.click("#leaderboard-publish")
    return state(tab)


def joined(tab, moves, nickname="Ana"):
    give_win(tab, moves).daily()
    expect(publish(tab, nickname)).to_contain_text("Vas en el puesto")
    return tab


def state(tab):
    return tab.page.locator("#leaderboard-state")


def enter(tab, site, **changes):
    headers = {"Docena-Secret": uuid4().hex}
    answer = tab.page.request.put(site + STANDINGS[1:], data=result(**changes), headers=headers)
    assert answer.ok, answer.text()


def total(tab, site):
    return tab.page.request.get(site + STANDINGS[1:]).json()["total"]


def leave(tab):
    tab.page.click("#leaderboard-leave")
    expect(state(tab)).to_contain_text("Tu resultado ya no aparece. Todavía no hay resultados.")


def test_assisted_wins_come_last_until_an_unaided_one_replaces_them(tab, site):
    enter(tab, site, moves=longer_win(5))
    give_win(tab, longer_win(0), assisted=True).daily()
    expect(publish(tab)).to_contain_text("Vas en el puesto")
    rows = tab.page.locator("#leaderboard tbody tr")
    for _ in range(2):
        expect(rows).to_contain_text(["1Lola", "Con ayuda", "2Ana"])
        expect(tab.page.locator("#leaderboard-join")).to_be_hidden()
        tab.reload().daily()

    # A longer win with no help is the better one, and nothing is offered after it.
    give_win(tab, longer_win(1)).daily()
    expect(publish(tab)).to_have_text("Vas en el puesto 1 de 2.")
    expect(rows.filter(visible=True)).to_contain_text(["1Ana", "2Lola"])
    expect(tab.page.locator("#leaderboard-join")).to_be_hidden()


@pytest.mark.parametrize("size", [(320, 568), (1440, 900)])
def test_it_says_that_it_is_loading_and_nothing_moves_when_the_rows_come(device, site, size):
    tab, held = give_win(device(size), longer_win(1)), []
    for number in range(12):
        enter(tab, site, nickname=f"Lola {number}")
    tab.page.route(BOARD, lambda route: held.append(route))
    parts = tab.daily().locator("h2, #leaderboard-fold summary, #calendar")
    expect(state(tab)).to_contain_text("Cargando")
    until(tab, lambda: held)
    before = [part.bounding_box() for part in parts.all()]
    held[0].continue_()
    expect(state(tab)).to_have_text("Hay 12 resultados.")
    assert [part.bounding_box() for part in parts.all()] == before
    expect(tab.page.locator("#daily-streak")).to_be_in_viewport()


@pytest.mark.quick
def test_only_someone_who_has_not_won_is_told_to_win(tab):
    tab.set_time(NOON, "Europe/Madrid")
    tab.open(deal=1).daily()
    expect(state(tab)).to_contain_text("Gana el desafío")
    dialog = give_win(tab, longer_win(1)).daily()
    expect(state(tab)).to_have_text("Todavía no hay resultados.")
    expect(dialog).not_to_contain_text("Gánalo")


def test_two_tabs_publish_one_entry_and_either_removes_it(tab, site):
    other = give_win(tab, longer_win(1)).another_tab().open(deal=2)
    other.set_zone("Europe/Madrid")
    for one in (tab, other):
        one.daily().locator("#leaderboard-nickname").fill("Ana")
        one.page.evaluate(PUBLISH_WHEN_TOLD)
    tab.page.evaluate("new BroadcastChannel('test').postMessage(0)")
    for one in (tab, other):
        expect(state(one)).to_have_text("Vas en el puesto 1 de 1.")
    leave(other)
    expect(state(tab)).to_have_text("Todavía no hay resultados.")
    assert total(tab, site) == 0


def test_a_backups_entry_is_removed_along_with_this_browsers(tab, device):
    backup = joined(device(), longer_win(2), "Vieja").back_up()
    joined(tab, longer_win(1)).restore(backup)
    expect(tab.daily().locator("#leaderboard [aria-current]")).to_contain_text(["Ana", "Vieja"])
    leave(tab)


def test_a_secret_that_the_database_refuses_still_outlasts_a_reload(tab):
    give_win(tab, longer_win(1)).daily()
    tab.page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error(); }; }")
    expect(publish(tab)).to_contain_text("no deja guardar")
    tab.reload().daily()
    leave(tab)


def test_a_lost_answer_is_found_out_and_a_better_win_replaces_the_entry(tab, site):
    give_win(tab, longer_win(3)).daily().locator("#leaderboard-join").wait_for()
    tab.page.route(BOARD, lambda route: route.abort(), times=1)
    expect(publish(tab)).to_contain_text("No sabemos si")
    tab.page.route(BOARD, lambda route: (route.fetch(), route.abort()), times=1)
    expect(publish(tab)).to_have_text("Vas en el puesto 1 de 1.")

    give_win(tab.another_tab().open(deal=2), longer_win(1))
    moves = len(longer_win(1))
    expect(tab.page.locator("#leaderboard-join")).to_contain_text(f"mejor, de {moves} jugadas")
    publish(tab)
    expect(tab.page.locator("#leaderboard-rows tr")).to_contain_text([f"Ana{moves}"])
    assert total(tab, site) == 1


def test_it_works_behind_a_proxy_that_wants_a_password(device, site):
    login = {"username": "abuela", "password": "doce"}
    with guarded(site, **login) as address:
        tab = joined(device(base=address, http_credentials=login), longer_win(1))
        tab.reload().daily()
        leave(tab)


def test_a_failed_withdrawal_says_that_the_result_is_still_there(tab):
    give_win(tab, longer_win(1))
    tab.daily()
    expect(publish(tab, "Ana")).to_contain_text("puesto 1")
    tab.page.route(BOARD, lambda route: route.fulfill(status=502, body="<h1>"))
    tab.page.click("#leaderboard-leave")
    expect(tab.page.locator("#leaderboard-state")).to_contain_text("No pudimos quitar")
    expect(tab.page.locator("#leaderboard-leave")).to_be_visible()


def test_each_refusal_has_its_sentence_and_a_failed_load_can_be_tried_again(tab):
    give_win(tab, longer_win(1))
    tab.page.route(BOARD, lambda route: route.fulfill(status=502, body="<h1>"), times=1)
    tab.daily().get_by_role("button", name="Probar otra vez").click()
    expect(publish(tab, "www.ejemplo.com")).to_contain_text("dirección de internet")
    expect(publish(tab, "\u2065")).to_contain_text("de 1 a 20 letras")
    for status, error, words in [
        (422, "blocked-nickname", "no se admite"),
        (422, "early-date", "aún no había"),
        (429, "too-many-requests", "Espera un rato"),
        (422, "newer-than-this-page", "No pudimos publicar"),
    ]:
        answer = api_error(status, error)
        tab.page.route(BOARD, lambda route, _, answer=answer: route.fulfill(**answer), times=1)
        expect(publish(tab)).to_contain_text(words)
        expect(tab.page.locator("#leaderboard-nickname")).to_have_value("Ana")


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_a_phone_shows_a_winner_the_leaderboard_and_a_refusal_with_its_field(device, size):
    tab = give_win(device(size, ignore=FAILED_REQUEST), longer_win(1))
    expect(tab.daily().get_by_text("Clasificación", exact=True)).to_be_in_viewport()
    field = tab.page.locator("#leaderboard-nickname")
    field.fill("www.ejemplo.com")
    field.evaluate("(field) => field.scrollIntoView(false)")
    field.press("Enter")
    expect(state(tab)).to_contain_text("dirección de internet")
    for part in (state(tab), field):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", [(320, 568), (640, 280), (820, 1180), (1440, 900)], ids=str)
def test_a_wins_button_opens_on_the_ranking_and_the_menu_on_the_calendar(device, site, size):
    tab = device(size)
    enter(tab, site)
    tab.set_time(NOON, "Europe/Madrid")
    tab.open(daily="").advance(deal("bakers-dozen", daily_deal("bakers-dozen", DAY)))
    tab.page.get_by_role("button", name="Clasificación").click()
    expect(state(tab)).to_have_text("Hay 1 resultado.")
    for part in (state(tab), tab.page.locator("#leaderboard-join")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert faults_in(tab, "#daily") == []
    expect(publish(tab)).to_contain_text("Vas en el puesto")
    expect(tab.page.locator("#leaderboard tbody tr").first).to_be_in_viewport()
    tab.page.get_by_role("button", name="Calendario").click()
    expect(tab.page.locator("#calendar .won")).to_be_focused()
    tab.page.keyboard.press("Escape")
    tab.page.get_by_role("button", name="Clasificación").click()
    expect(state(tab)).to_be_in_viewport()
    expect(tab.daily().locator("#daily-streak")).to_be_in_viewport()


def test_no_other_nickname_is_asked_of_a_player_whom_the_owner_removed(tab, site, database):
    joined(tab, longer_win(1))
    (entry,) = tab.page.request.get(site + STANDINGS[1:]).json()["entries"]
    docena("leaderboard", "--database", database, "--remove", str(entry["id"]))
    tab.reload().daily()
    expect(publish(tab, "Otra")).to_contain_text("quitó tu resultado")
    expect(tab.page.locator("#leaderboard-join")).to_be_hidden()
    expect(state(tab)).to_be_focused()


def test_it_loads_by_itself_when_the_connection_returns(tab):
    give_win(tab, longer_win(1)).page.context.set_offline(True)
    tab.daily()
    expect(state(tab)).to_contain_text("sin conexión")
    tab.page.context.set_offline(False)
    expect(state(tab)).to_have_text("Todavía no hay resultados.")


def test_another_players_nickname_is_reported_by_keyboard_once_confirmed(tab, site, database):
    enter(tab, site, nickname="Grosero")
    page = joined(tab, longer_win(1)).page
    page.locator("#report-open").press("Enter")
    expect(page.locator("#report-entry option")).to_contain_text(["Elige uno", "Grosero"])
    expect(page.locator("#report-entry option")).to_have_count(2)
    for key in ("ArrowDown", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#report-open")).to_be_focused()
    assert "Grosero" not in inbox(database)
    for key in ("Enter", "ArrowDown", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#report-result")).to_contain_text("Gracias por avisar")
    assert "Grosero" in inbox(database)


@pytest.mark.parametrize(("text_px", "theme"), [(16, THEMES[0]), (32, THEMES[1])])
def test_odd_nicknames_disturb_no_row_on_a_small_phone(device, site, text_px, theme):
    tab = reader(device, (320, 568), text_px, settings=theme, has_touch=True)
    enter(tab, site, nickname="Pepe", assisted=True)
    give_win(tab, longer_win(1)).daily().locator("#report-open").tap()
    assert faults_in(tab, "#daily") == []
    for nickname in NICKNAMES:
        enter(tab, site, nickname=nickname)
    dialog = tab.daily()
    expect(dialog.locator("#leaderboard-rows bdi")).to_have_text(NICKNAMES)
    edges = "(all) => all.map((row) => [...row.cells].map((c) => c.getBoundingClientRect().right))"
    first, *others = dialog.locator("#leaderboard-rows tr").evaluate_all(edges)
    assert others == [first] * 3
    assert first[-1] <= 320
    assert violations(tab.page) == []


def test_the_days_par_is_shown(tab):
    standings = {"total": 0, "par": 68, "entries": [], "mine": None}
    tab.page.route(BOARD, lambda route: route.fulfill(json=standings))
    give_win(tab, longer_win(1)).daily()
    expect(tab.page.locator("#leaderboard-par")).to_have_text("Par: 68 jugadas")
