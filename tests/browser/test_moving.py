"""Taps, drags, undo, auto-play and finishing."""

import pytest
from playwright.sync_api import expect

from docena.rules import GAMES, deal, read_board
from docena.site.lesson import lesson
from tests.browser.driving import PHONE, target_slot, top_of
from tests.examples import ENDING, ROUTINE, board, won_game
from tests.sweeps import sample


@pytest.mark.parametrize("game", sample(GAMES, "spanish"))
@pytest.mark.quick
def test_a_whole_game_is_won_by_drag(table, game):
    record = won_game(game)
    table.open(game, deal=record.deal)
    assert table.shows(record.start)
    table.drag(*record.moves)
    table.expect("status", "won")
    expect(table.page.locator("#victory")).to_contain_text(f"{len(record.moves)} jugadas")


@pytest.mark.parametrize("game", sample(["bakers-dozen", "klondike-3"], "bakers-dozen"))
def test_a_whole_game_is_won_by_touch(device, game):
    record = won_game(game)
    table = device(PHONE, {"askFirst": True}, has_touch=True, is_mobile=True)
    table.open(game, deal=record.deal)
    for move, before in zip(record.moves, record.positions(), strict=False):
        places = sum(other.card == move.card for other in before.moves())
        taps = [f'[data-card="{move.card}"]'] if move.card else []
        if places > 1 or not move.card:
            taps.append(top_of(target_slot(move)))
        for point in table.points(*taps):
            table.page.touchscreen.tap(*point)
        assert table.shows(before.play(move)), move
    table.expect("status", "won")


@pytest.mark.parametrize("kind", ["touch", "pen"])
@pytest.mark.quick
def test_a_finger_or_pen_drags(device, kind):
    table = device(PHONE, has_touch=True).lay(ENDING)
    (x, y), (to_x, to_y) = table.points('[data-card="JC"]', '[data-card="QC"]')
    send = table.page.context.new_cdp_session(table.page).send
    if kind == "touch":
        for step, points in [("Start", [(x, y)]), ("Move", [(to_x, to_y)]), ("End", [])]:
            touches = [{"x": x, "y": y} for x, y in points]
            send("Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": touches})
    else:
        pen = {"pointerType": "pen", "button": "left", "clickCount": 1}
        for step, at in [("Pressed", (x, y)), ("Moved", (to_x, to_y)), ("Released", (to_x, to_y))]:
            send("Input.dispatchMouseEvent", {"type": f"mouse{step}", "x": at[0], "y": at[1]} | pen)
    expect(table.card("JC")).to_have_attribute("data-pile", "2")


def test_a_tap_that_wobbles_is_a_tap_and_stays_marked(table):
    table.lay(ENDING)
    [(x, y)] = table.points('[data-card="JH"]')
    table.page.mouse.move(x, y)
    table.page.mouse.down()
    table.page.mouse.move(x + 8, y + 8)
    table.page.mouse.up()
    assert table.shows(ENDING.play("JH-F"))
    assert table.marked("last") == ["JH"]


def test_a_dragged_card_keeps_its_grip_lights_piles_and_drops_on_a_corner(table):
    table.lay(ENDING)
    card, host = table.card("JD").bounding_box(), table.card("QC").bounding_box()
    mouse = table.page.mouse
    mouse.move(card["x"] + 10, card["y"] + 20)
    mouse.down()
    corner = (host["x"] + host["width"] - 3, host["y"] + host["height"] - 3)
    mouse.move(corner[0] + 10, corner[1] + 20, steps=3)
    held = table.card("JD").bounding_box()
    assert (held["x"], held["y"]) == pytest.approx(corner, abs=1)
    assert table.marked("target") == ["QC", "QH"]
    mouse.up()
    assert table.shows(ENDING.play("JD-2"))


def test_several_piles_light_up_and_a_second_tap_picks_one(table):
    table.lay(ENDING).click_card("JD")
    assert table.shows(ENDING)
    assert table.marked("target") == ["QC", "QH"]
    table.click_slot(1)
    assert table.shows(ENDING.play("JD-1"))


@pytest.mark.parametrize("how", [{"delay": 600}, {"button": "right"}])
def test_a_pile_can_be_chosen_over_the_foundation(table, how):
    table.lay(ENDING).click_card("JH", **how)
    assert table.marked("target") == ["QC", "QH", "TH"]
    table.click_slot(2)
    assert table.shows(ENDING.play("JH-2"))


def test_a_tap_takes_a_card_back_from_its_foundation(table):
    table.lay(ENDING).click_card("TS")
    table.click_slot(3)
    assert table.shows(ENDING.play("TS-3"))


@pytest.mark.quick
def test_a_refused_move_says_why(table):
    table.lay(ENDING)
    for move, reason in [
        ("JD-9", "los huecos se quedan vacíos"),
        ("QC-1", "un número mayor"),
        ("JD-F", "Cada base lleva un solo palo"),
        ("JS-1", "Esa carta está tapada"),
    ]:
        table.drag(move)
        expect(table.notice).to_contain_text(reason)
    assert table.shows(ENDING)


def test_input_during_animations_is_never_dropped(device):
    record = won_game("bakers-dozen")
    still = device().open(deal=record.deal)
    gestures = []
    for move in record.moves:
        gestures.append(still.points(f'[data-card="{move.card}"]', top_of(target_slot(move))))
        still.play(move)
    table = device(settings={"speed": "slow"}, reduced_motion="no-preference")
    table.open(deal=record.deal)
    flying = table.page.evaluate(
        """(gestures) => {
            const table = document.getElementById("table");
            const send = (type, [clientX, clientY]) =>
                table.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
            return Math.max(...gestures.map(([from, to]) => {
                send("pointerdown", from), send("pointermove", to), send("pointerup", to);
                return document.getAnimations().length;
            }));
        }""",
        gestures,
    )
    assert flying > 5
    table.expect("status", "won")
    assert table.page.locator('[data-pile="F"]').count() == 52
    assert len([game for game in table.reload().stored() if "win" in game]) == 1


def test_taps_in_one_frame_are_all_played_though_their_cards_set_off_first(device):
    table = device(PHONE, has_touch=True, reduced_motion="no-preference").lay(ROUTINE)
    table.page.evaluate("Promise.allSettled(document.getAnimations().map((one) => one.finished))")
    table.page.evaluate(
        """(points) => points.forEach(([clientX, clientY]) => ["down", "up"].forEach((half) => {
            const touch = { clientX, clientY, pointerType: "touch", bubbles: true };
            const event = new PointerEvent(`pointer${half}`, touch);
            document.getElementById("table").dispatchEvent(event);
        }))""",
        table.points(*(f'[data-card="J{suit}"]' for suit in "HCDS")),
    )
    assert table.comes_to_show(ROUTINE.play("JH-F", "JC-F", "JD-F", "JS-F"))
    table.page.wait_for_function("() => !document.getAnimations().length")
    assert table.card("JS").bounding_box() == table.card("TS").bounding_box()


def test_a_card_that_set_off_for_a_refused_move_comes_back(device):
    table = device(PHONE, has_touch=True, reduced_motion="no-preference").open()
    table.press("tutorial")
    table.page.wait_for_function("() => !document.getAnimations().length")
    start = read_board(lesson("bakers-dozen")["board"])
    cards = [str(move.card) for move in start.moves()]
    card = next(c for c in cards if cards.count(c) == 1 and [c] != table.marked("hinted"))
    place = table.card(card).bounding_box()
    table.card(card).tap()
    expect(table.notice).to_contain_text("Prueba primero")
    table.page.wait_for_function("() => !document.getAnimations().length")
    assert table.card(card).bounding_box() == place


def test_every_card_comes_to_rest_on_top_of_the_one_before(device):
    table = device(reduced_motion="no-preference").open()
    for _ in range(3):
        table.press("new")
    layers = table.page.evaluate(
        """async () => {
            await Promise.allSettled(document.getAnimations().map((one) => one.finished));
            await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
            return [...document.querySelectorAll("[data-number]")].map((pile) =>
                [...pile.querySelectorAll(".card")].map((card) => +getComputedStyle(card).zIndex));
        }"""
    )
    assert layers == [[1, 2, 3, 4]] * 13


def test_reduced_motion_animates_nothing(table):
    table.open(deal=1).drag(won_game("bakers-dozen").moves[0])
    assert table.page.evaluate("document.getAnimations().length") == 0


def test_undo_and_redo_are_unlimited(table):
    record = won_game("good-measure")
    table.open("good-measure", deal=record.deal).play(*record.moves[:30])
    for _ in range(30):
        table.page.keyboard.press("Control+z")
    assert table.shows(record.start)
    for _ in range(30):
        table.page.keyboard.press("Control+y")
    assert table.shows(record.start.replay(record.moves[:30]))


@pytest.mark.parametrize("slip", ["restart", "new"])
def test_a_slip_on_restart_or_new_is_taken_back(device, slip):
    table = device(PHONE).lay(ENDING)
    table.drag("JH-F", "JC-1")
    assert (
        abs(table.action(slip).bounding_box()["y"] - table.action("undo").bounding_box()["y"]) > 300
    )
    table.press(slip)
    assert not table.shows(ENDING.play("JH-F", "JC-1"))
    table.press("undo")
    assert table.reload().shows(ENDING.play("JH-F", "JC-1"))


def test_no_card_moves_unasked_by_default(table):
    table.lay(ROUTINE).drag("JH-F")
    assert table.shows(ROUTINE.play("JH-F"))


def test_auto_play_leaves_cards_that_were_taken_back_or_undone(device):
    start = board("TTJJ", "KH QH JH", "KC JC QC", "QD KD", "QS KS")
    table = device(settings={"autoPlay": True}).lay(start)
    table.drag("JH-F")
    assert table.shows(start.play("JH-F", "QH-F"))
    table.press("undo")
    assert table.shows(start)
    table.reload().drag("JH-F", "JS-1")
    assert table.shows(start.play("JH-F", "JS-1"))
    table.drag("JS-2", "JD-1", "JD-F")
    assert table.shows(start.play("JH-F", "JS-2"))


def test_finishing_is_offered_at_once_and_survives_closing_the_page(device):
    table = device(reduced_motion="no-preference").lay(ENDING)
    expect(table.action("finish")).to_be_visible()
    table.press("finish")
    later = table.another_tab()
    table.page.close()
    assert later.open().figures("won") == (1,)


def test_finishing_is_not_offered_while_thought_is_needed(table):
    start = board("TTJJ", "KH KC", "KD KS", "JH QH", "QC JC", "QD", "QS")
    table.lay(start)
    expect(table.action("finish")).to_be_hidden()
    table.drag("QH-1")
    expect(table.action("finish")).to_be_visible()


@pytest.mark.quick
def test_the_finder_lights_a_rank_or_what_the_foundations_need(table):
    table.open(deal=1).press("find")
    assert table.marked("found") == ["AC", "AD", "AH", "AS"]
    table.page.click('[data-find="7"]')
    assert table.marked("found") == ["7C", "7D", "7H", "7S"]
    table.page.click('[data-find="next"]')
    table.drag("AH-F")
    assert table.marked("found") == ["2H", "AC", "AD", "AS"]
    table.press("find")
    assert table.marked("found") == []


def test_a_deal_is_played_by_number_and_its_link_copied(device):
    table = device(permissions=["clipboard-read", "clipboard-write"]).open()
    dialog = table.dialog("deal")
    dialog.locator("summary").click()
    dialog.locator("#deal-number").fill("cero")
    dialog.locator("#deal-number").press("Enter")
    expect(dialog).to_contain_text("«cero» no es un número de reparto")
    dialog.locator("#deal-number").fill("4.294.967.295")
    dialog.locator("#deal-number").press("Enter")
    expect(table.page.locator("#deal-name")).to_have_text("Reparto elegido")
    assert table.shows(deal("bakers-dozen", 4294967295))
    table.press("share")
    expect(table.notice).to_contain_text("copiado")
    copied = table.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{table.base}es/bakers-dozen?deal=4294967295"


class TestKlondike:
    RUN = board(
        "8888",
        "<9H> <9D> JH TS",
        "QS",
        "<KC> KH",
        game="klondike-3",
        stock="9C 9S TH TC TD JC JD JS QH QC QD KD KS",
    )

    @pytest.mark.quick
    def test_a_run_taps_as_one_and_turns_a_card_up(self, table):
        table.lay(self.RUN).click_card("JH")
        assert table.shows(self.RUN.play("JH-2"))
        expect(table.page.locator("#score")).to_have_text("5 puntos")

    def test_the_waste_fans_three_cards(self, table):
        table.lay(self.RUN).drag("D", "D")
        lefts = [table.card(card).bounding_box()["x"] for card in ("TH", "TC", "TD", "JC")]
        assert lefts[0] == lefts[1] < lefts[2] < lefts[3]

    def test_the_score_can_be_hidden(self, table):
        table.lay(self.RUN).dialog("settings").get_by_label("Mostrar la puntuación").uncheck()
        expect(table.page.locator("#score")).to_be_hidden()

    def test_finishing_goes_through_the_stock(self, table):
        start = board("JJJJ", "KH QS", game="klondike", stock="KC KD KS QH", waste="QC QD")
        table.lay(start).press("finish")
        table.expect("status", "won")
