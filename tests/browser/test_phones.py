"""What phones really do: Back, a finger of no size, a wrong `onLine`, interrupted sound."""

import pytest
from playwright.sync_api import expect

from docena.rules import deal
from docena.site.lesson import lesson
from tests.browser.driving import PHONE
from tests.browser.hosting import OFFLINE_READY, export
from tests.examples import ENDING, ROUTINE, board, lost_game, win_from

PRESS = """([clientX, clientY]) => ["down", "up"].forEach((half) => {
    const finger = { width: 0.3, pointerType: "touch", isPrimary: true, bubbles: true };
    const event = new PointerEvent(`pointer${half}`, { ...finger, clientX, clientY });
    document.getElementById("table").dispatchEvent(event);
})"""

INTERRUPT = """const get = () => "interrupted";
    Object.defineProperty(BaseAudioContext.prototype, "state", { get });
    AudioContext.prototype.resume = async () => (window.resumed = true);"""


def back(table):
    table.page.evaluate("history.back()")


@pytest.mark.quick
def test_back_closes_one_thing_at_a_time_and_then_leaves(table):
    table.page.goto(f"{table.base}es/privacy")
    position = table.open(deal=1).advance(deal("bakers-dozen", 1), 2)
    table.press("review")
    dialog = table.dialog("settings")
    back(table)
    expect(dialog).to_be_hidden()
    table.expect("mode", "reviewing")
    back(table)
    table.expect("mode", "playing")
    assert table.shows(position)
    assert table.page.url.endswith("?deal=1")
    # What is closed by its own button leaves nothing for Back to stop at.
    table.dialog("menu").get_by_role("button", name="Cerrar").click()
    table.press("new")
    back(table)
    table.page.wait_for_url("**/privacy")


def test_back_closes_the_finder(table):
    table.open(deal=1).press("find")
    back(table)
    expect(table.page.locator("#finder")).to_be_hidden()
    assert table.shows(deal("bakers-dozen", 1))


def test_back_from_the_rules_returns_to_the_table(table):
    table.open(deal=1).dialog("menu").get_by_role("link", name="Reglas y estrategia").click()
    back(table)
    expect(table.page.locator("#table")).to_be_in_viewport()
    menu = table.dialog("menu")
    back(table)
    expect(menu).to_be_hidden()
    assert table.shows(deal("bakers-dozen", 1))


@pytest.mark.quick
def test_the_entrance_remembers_the_language_that_was_chosen(table):
    klondike = table.begin("klondike")
    table.follow(table.page.locator(".footer").get_by_role("link", name="English"))
    assert table.enter().shows(klondike)
    assert table.page.url == f"{table.base}en/klondike"
    table.page.goto(f"{table.base}es")
    assert table.ready().page.url == f"{table.base}es/klondike"


def test_a_finger_of_no_size_plays_its_own_card_and_a_screen_reader_the_top_one(device):
    table = device(PHONE, has_touch=True).lay(ROUTINE)
    table.page.evaluate(PRESS, table.points('[data-card="KH"]')[0])
    assert table.shows(ROUTINE)
    slot = table.page.locator('[data-slot="1"]').bounding_box()
    table.page.evaluate(PRESS, [slot["x"] + slot["width"] / 2, slot["y"] + slot["height"] / 2])
    assert table.shows(ROUTINE.play("JH-F"))


def test_a_browser_that_wrongly_says_it_is_offline_still_reaches_the_server(table):
    table.page.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    dialog = table.open().dialog("contact")
    dialog.locator("#contact-text").fill("Sigo aquí")
    dialog.locator("#contact-send").click()
    expect(dialog).to_contain_text("Recibimos tu mensaje")


def test_sound_that_was_interrupted_resumes(device):
    table = device(settings={"sound": True})
    table.page.add_init_script(INTERRUPT)
    table.lay(ENDING).drag("JH-F")
    assert table.page.wait_for_function("() => window.resumed")


def test_the_service_worker_leaves_the_owners_own_pages_alone(device, file_host):
    _, address, folder = file_host
    export(folder)
    for name in ("privacy", "daily"):
        (folder / name).mkdir()
        (folder / name / "index.html").write_text(f"<link rel=icon href=data:,>My {name}")
    table = device(base=address, service_workers="allow").enter()
    table.page.evaluate(OFFLINE_READY)
    for name in ("privacy", "daily"):
        table.page.goto(f"{address}{name}/")
        assert table.page.inner_text("body") == f"My {name}"


@pytest.mark.quick
def test_a_reload_in_the_tutorial_stays_at_its_step(table):
    own = table.begin()
    table.press("tutorial")
    table.play(*(move for _, move in lesson("bakers-dozen")["steps"][:2]))
    shown = table.slots()
    expect(table.reload().page.locator(".step-count")).to_have_text("3/7")
    assert table.slots() == shown
    table.page.click("#tutorial-close")
    assert table.reload().shows(own)


@pytest.mark.quick
def test_typed_orders(table):
    start = board("0KKQ", "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AH", "KS 2H")
    table.lay(start).type("sube el as")
    assert table.shows(start.play("AH-F"))
    table.type("deshacer")
    assert table.shows(start)
    table.type("sube el rey")
    expect(table.notice).to_contain_text("Ninguna puede")
    table.type("pista")
    table.expect("hint", "AH-F")
    table.lay(ROUTINE).type("sube la jota")
    expect(table.notice).to_contain_text("Hay varias")
    assert table.shows(ROUTINE)


@pytest.mark.parametrize("looks", [True, False])
def test_a_friends_lost_game_asks_before_it_makes_the_players_own_assisted(table, looks):
    record, _ = lost_game("bakers-dozen")
    position = table.open(deal=record.deal).advance(record.start, 1)
    table.page.goto(table.base + record.link()[1:])
    expect(table.ready().notice).to_contain_text("con ayuda")
    if looks:
        table.choose("Verlas")
        table.page.locator("[data-saving]").first.wait_for()
        table.page.click("#review-close")
    table.advance(position)
    assert table.figures("won", "assisted") == (int(not looks), int(looks))


@pytest.mark.quick
def test_the_table_plays_before_the_second_script_and_a_hint_waits_for_it(table):
    held = []
    table.page.route("**/game-rest.*", lambda route: held.append(route))
    with table.page.expect_request("**/game-rest.*"):
        table.page.goto(f"{table.base}es/bakers-dozen?deal=1", wait_until="commit")
    position = table.advance(deal("bakers-dozen", 1), 2)
    table.press("hint")
    held[0].continue_()
    table.page.wait_for_selector("body[data-hint]")
    assert table.shows(position)


def test_a_dialog_that_is_opened_before_the_cards_come_stops_nothing(table):
    held = []
    table.page.route("**/rules.*", lambda route: held.append(route))
    table.page.goto(f"{table.base}es/bakers-dozen?deal=1", wait_until="domcontentloaded")
    table.page.click("#deal-name")
    held[0].continue_()
    expect(table.ready().page.locator("#deal")).to_contain_text("n.º 1.")


def test_agreeing_to_see_a_friends_moves_is_help_though_they_have_not_won_yet(table):
    moves = win_from(ENDING)
    position = table.lay(ENDING).advance(ENDING, 1)
    table.open(board=str(ENDING), moves=".".join(map(str, moves[:-1]))).choose("Verlas")
    table.page.click("#review-close")
    table.advance(position)
    assert table.figures("assisted") == (1,)
