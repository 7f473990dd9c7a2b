"""The first minute: the tutorial, runs that stay put, levels, and the name of a deal."""

import json

import pytest
from playwright.sync_api import expect

from docena.analysis import grade
from docena.rules import GAMES, deal
from docena.site.lesson import lesson
from tests.browser.driving import NEXT_FRAME
from tests.lessons import after_tutorial, lessons
from tests.sweeps import sample

SMALL_PHONE = (320, 568)
BEFORE_RUN, RUN, _ = lessons("bakers-dozen")["one-card"]
SCROLLS = "(box) => box.scrollHeight > box.clientHeight + 1"


def moves_of(game):
    return [move for _, move in lesson(game)["steps"]]


def at_step(table, game, name):
    table.open(game).press("tutorial")
    table.play(*moves_of(game)[: list(lessons(game)).index(name)])
    return table.page.locator("#tutorial-text")


def stored_settings(table):
    return json.loads(table.page.evaluate("localStorage['docena.settings']"))


def expect_title(table, title):
    expect(table.page.locator("#deal-name")).to_have_text(title)


@pytest.mark.parametrize("game", sample(GAMES, "bakers-dozen", "spanish", "klondike-3"))
def test_each_step_is_passed_by_its_drag_and_fits_a_small_phone(device, game):
    table = device(SMALL_PHONE).open(game)
    area, steps = table.page.locator("#table").bounding_box(), lessons(game).values()
    table.press("tutorial")
    for number, (_, move, after) in enumerate(steps, 1):
        expect(table.page.locator(".step-count")).to_have_text(f"{number}/{len(steps)}")
        table.page.evaluate(NEXT_FRAME)
        assert not table.page.locator("#tutorial .dock-body").evaluate(SCROLLS)
        assert table.page.locator("#table").bounding_box() == area
        table.drag(move)
        assert table.shows(after)
        expect(table.notice).to_have_text("")
    expect(table.page.locator("#tutorial-done")).to_be_visible()


def test_a_trial_waits_for_its_own_refusal_and_comes_back_with_undo(table):
    text = at_step(table, "bakers-dozen", "one-card")
    table.click_card("KS")
    expect(table.notice).to_contain_text("tapada")
    expect(text).to_contain_text("4/7")
    table.click_card("8S")
    expect(text).to_contain_text("no se deja")
    table.play("4C-10")
    expect(text).to_contain_text("6/7")
    table.press("undo")
    expect(text).to_contain_text("4/7")


@pytest.mark.parametrize(
    ("game", "name", "slot", "next_step"),
    [
        ("bakers-dozen", "one-card", "4", "5/7"),
        ("bakers-dozen", "fill-none", "9", "7/7"),
        ("klondike-3", "under-waste", "waste", "8/9"),
    ],
)
def test_no_trial_traps_a_player_with_only_keys(table, game, name, slot, next_step):
    text = at_step(table, game, name)
    table.page.locator(f'[data-slot="{slot}"]').press("Enter")
    expect(text).to_contain_text(next_step)


def test_the_tutorial_ends_by_offering_auto_play_unless_it_is_on(table):
    own, offer = table.open().slots(), table.page.locator("#tutorial-auto-play")
    for answer in ("#tutorial-done", "#tutorial-auto-play"):
        assert "autoPlay" not in stored_settings(table)
        table.press("tutorial")
        expect(offer).to_be_hidden()
        table.play(*moves_of("bakers-dozen")).page.click(answer)
        assert table.slots() == own
    assert stored_settings(table)["autoPlay"] is True
    expect(table.notice).to_contain_text("Ajustes")
    table.press("tutorial")
    assert table.play(*moves_of("bakers-dozen")).shows(after_tutorial("bakers-dozen"))
    expect(offer).to_be_hidden()
    table.press("finish")
    table.expect("status", "won")


def test_a_run_says_that_runs_do_not_move_however_it_is_taken(table):
    table.lay(BEFORE_RUN)
    for take in (table.drag, table.type, lambda move: table.click_card(move.card)):
        take(RUN)
        expect(table.notice).to_contain_text("las escaleras no se mueven")
        table.drag("8D-5")
        expect(table.notice).to_contain_text("tapada")
    assert table.shows(BEFORE_RUN)


def test_a_newcomer_stays_on_easy_deals_until_she_chooses(table):
    table.begin()
    expect_title(table, "Nivel fácil")
    table.reload().press("new")
    assert grade(deal("bakers-dozen", table.deal_number())) == "easy"
    table.choose("Difícil")
    assert grade(deal("bakers-dozen", table.deal_number())) == "hard"
    expect_title(table.open("spanish"), "Nivel difícil")


@pytest.mark.quick
def test_trying_levels_loses_no_game_and_keeps_the_way_back(device):
    table = device(SMALL_PHONE)
    own = table.begin()
    table.press("new")
    for level in ("Difícil", "Medio"):
        table.choose(level)
        expect(table.notice.get_by_role("button", pressed=True)).to_have_text(level)
    buttons = table.page.locator("#notice-choices button").all()
    assert (len(buttons), len({button.bounding_box()["y"] for button in buttons})) == (4, 1)
    table.choose("Volver atrás")
    assert table.shows(own)
    assert table.figures("played") == (0,)
    table.press("new")
    table.advance(deal("bakers-dozen", table.deal_number()), 1)
    expect(table.notice.get_by_role("button", name="Medio")).to_be_hidden()


def test_the_dialog_deals_in_one_tap_and_holds_the_number(table):
    table.open().page.click("#deal-name")
    dialog = table.page.locator("#deal")
    expect(dialog.get_by_role("button", pressed=True)).to_contain_text("Fácil")
    dialog.get_by_role("button", name="Al azar").click()
    expect_title(
        table, "Al azar" if table.deal_number() > 999_999 else f"Reparto {table.deal_number()}"
    )
    expect(table.dialog("deal")).to_contain_text(f"n.º {table.deal_number()}.")


def test_a_game_set_aside_is_named_and_lists_keep_its_number(table):
    table.begin()
    number = table.deal_number()
    expect_title(table.open(deal=617), "Reparto 617")
    expect(table.notice).to_contain_text("sigue guardada: Nivel fácil, 3 jugadas.")
    expect(table.dialog("menu")).to_contain_text(f"Nivel fácil, n.º {number}")
