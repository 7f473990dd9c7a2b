"""The rest of a double or triple tap does nothing, wherever it lands."""

import time

import pytest
from playwright.sync_api import expect

from docena.rules import deal
from tests.browser.driving import PHONE
from tests.browser.puzzling import address, open_puzzle, solve_it
from tests.examples import ENDING, ROUTINE
from tests.sweeps import sample

GAP_S = 0.18
SETTLED = "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"


@pytest.fixture(params=sample(["touch", "mouse"], "touch"))
def tab(device, request):
    """A phone's tab with `tap(selector, times)`. Its taps carry their own times, so none sleeps."""
    is_touch = request.param == "touch"
    tab = device(PHONE, has_touch=is_touch, is_mobile=is_touch, hurries=True)
    send = tab.page.context.new_cdp_session(tab.page).send
    clock = [0.0]

    def press(x, y, count):
        for half, (touch, mouse) in enumerate([("Start", "Pressed"), ("End", "Released")]):
            when = {"timestamp": clock[0] + half * 0.03}
            if is_touch:
                points = [] if half else [{"x": x, "y": y}]
                event = {"type": f"touch{touch}", "touchPoints": points}
                send("Input.dispatchTouchEvent", event | when)
            else:
                event = {"type": f"mouse{mouse}", "x": x, "y": y, "button": "left"}
                send("Input.dispatchMouseEvent", event | when | {"clickCount": count})
        tab.page.evaluate(SETTLED)

    def tap(selector, times=1, *, at_once=False):
        if not at_once:
            clock[0] = max(clock[0] + 1, time.time())
        target = tab.page.locator(selector).last
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        for count in range(1, times + 1):
            press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, count)
            clock[0] += GAP_S

    tab.tap = tap
    return tab


def settings_of(tab):
    return tab.page.evaluate("localStorage['docena.settings']")


@pytest.mark.quick
def test_on_finish_and_then_on_new_game(tab):
    tab.lay(ENDING).tap('[data-action="finish"]', 3)
    tab.expect("status", "won")
    before = settings_of(tab)
    tab.tap("#victory .primary", 3)
    assert len(tab.stored()) == 2
    assert '"grade"' not in before + settings_of(tab)


@pytest.mark.quick
def test_on_the_menu_and_in_it(tab):
    before = settings_of(tab.open(deal=1))
    tab.tap('[data-opens="menu"]', 2)
    expect(tab.page.locator("#menu")).to_be_visible()
    tab.tap("#menu summary", 3)
    expect(tab.page.locator("#menu [data-language]")).to_be_visible()
    tab.tap('#menu [data-opens="settings"]', 3)
    expect(tab.page.locator("#settings")).to_be_visible()
    assert settings_of(tab) == before
    tab.tap("#settings [data-close]", 3)
    assert tab.shows(deal("bakers-dozen", 1))


@pytest.mark.quick
def test_on_a_hints_button_which_another_replaces(tab):
    start = deal("bakers-dozen", 222)
    tab.open(deal=222).tap('[data-action="hint"]')
    expect(tab.notice).to_contain_text("Ver cómo")
    tab.tap("#notice .primary", 3)
    assert tab.marked("hint-target")
    assert tab.shows(start)


@pytest.mark.quick
def test_on_the_next_puzzle(tab):
    open_puzzle(tab, 1)
    solve_it(tab)
    tab.tap('[data-action="new"]', 3)
    assert address(tab)["number"] != "1"
    assert not any("skipped" in record for record in tab.stored("records"))


@pytest.mark.quick
def test_a_triple_tap_plays_one_card_and_the_next_pile_takes_a_tap_at_once(tab):
    tab.lay(ROUTINE).tap('[data-card="JH"]', 3)
    assert tab.shows(ROUTINE.play("JH-F"))
    for suit in "CDS":
        tab.tap(f'[data-card="J{suit}"]', at_once=True)
    assert tab.shows(ROUTINE.play("JH-F", "JC-F", "JD-F", "JS-F"))


def test_a_button_that_stays_takes_every_tap(tab):
    tab.lay(ROUTINE).play("JH-F", "JC-F", "JD-F", "JS-F").tap('[data-action="undo"]', 3)
    assert tab.shows(ROUTINE.play("JH-F"))
