"""The bars and the panel: they can be read, and they leave the cards alone."""

import pytest
from playwright.sync_api import expect

from docena.rules import RANKS, deal
from tests.browser.driving import NEXT_FRAME, PHONE
from tests.browser.puzzling import open_puzzle
from tests.examples import ENDING, ROUTINE, STUCK, TALLEST, losses
from tests.sweeps import sample

NARROW, LOW, LAPTOP = (320, 568), (568, 320), (1440, 900)
SIZES = [NARROW, PHONE, LOW, (844, 390), (820, 1180), (1024, 768), LAPTOP]
EVERY_SIZE = pytest.mark.parametrize("size", sample(SIZES, NARROW, LOW, LAPTOP), ids=str)
LOSS = next(row for row, _, _ in losses() if row["deal"] == 500029)

BOXES = """(all) => all.map((one) => {
    const { left, top, right, bottom } = one.getBoundingClientRect();
    return [left, top, right, bottom];
})"""


def boxes(table, selector):
    table.page.evaluate(NEXT_FRAME)
    return table.page.locator(selector).evaluate_all(BOXES)


def cards_under_the_panel(table):
    [(left, top, right, bottom)] = boxes(table, "#panel > :is(.shown, .dock):visible")
    cards = boxes(table, ".table .card")
    return [c for c in cards if c[0] < right and left < c[2] and c[1] < bottom and top < c[3]]


@EVERY_SIZE
def test_cards_keep_their_size_and_place_for_a_hint_and_the_finder(device, size):
    table = device(size).open(deal=222)
    laid = boxes(table, ".table .card")
    for ask in (table.hint, table.hinted_move, lambda: table.press("find")):
        ask()
        assert boxes(table, ".table .card") == laid
        assert cards_under_the_panel(table) == []
    expect(table.page.get_by_role("button", name="Las que siguen")).to_be_visible()


@EVERY_SIZE
def test_the_lesson_has_the_whole_table(device, size):
    table = device(size).open(deal=1)
    area = boxes(table, "#table")
    table.press("tutorial")
    assert boxes(table, "#table") == area
    assert cards_under_the_panel(table) == []


@EVERY_SIZE
def test_the_button_that_plays_a_hint_stays_in_one_place(device, size):
    table = device(size).open(deal=222)
    places = set()
    for _ in range(8):
        table.hinted_move()
        places.add(tuple(boxes(table, "#notice .primary")[0]))
        assert cards_under_the_panel(table) == []
        table.choose("Mover")
    assert len(places) == 1


@pytest.mark.parametrize("start", [TALLEST, deal("bakers-dozen", 1)], ids=["tall", "dealt"])
def test_a_long_notice_spreads_only_over_bare_felt(device, start):
    table = device(NARROW).lay(start)
    table.type("mesa")
    table.page.locator("#notice-close").focus()
    text = table.page.locator("#notice-text")
    assert text.evaluate("(node) => node.scrollHeight > node.clientHeight")
    assert cards_under_the_panel(table) == []


@EVERY_SIZE
@pytest.mark.quick
def test_the_offer_to_finish_moves_no_other_button(device, size):
    table = device(size).lay(ENDING)
    others = '.tool-bar .tool:not([data-action="find"], [data-action="finish"])'
    places = boxes(table, others)
    expect(table.lay(ROUTINE).action("finish")).to_be_visible()
    assert boxes(table, others) == places


@EVERY_SIZE
def test_the_clock_stays_in_sight_beside_a_notice(device, size):
    table = device(size).lay(STUCK)
    expect(table.notice).to_contain_text("No quedan jugadas")
    expect(table.page.locator("#clock")).to_be_in_viewport(ratio=1)
    table.page.click("#clock")
    table.expect("mode", "paused")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_the_daily_deal_is_offered_only_between_games_and_in_a_pause(device, size):
    table = device(size).open(deal=1)
    today = table.page.locator("#today")
    expect(today).to_be_visible()
    table.advance(deal("bakers-dozen", 1), 2)
    expect(today).to_be_hidden()
    table.reload()
    expect(today).to_be_hidden()
    table.press("pause")
    today.click()
    table.page.click("#daily-play")
    expect(table.page.locator("#deal-name")).to_contain_text("Desafío")
    expect(today).to_be_hidden()


@pytest.mark.parametrize("size", [NARROW, PHONE], ids=str)
def test_a_notice_in_a_puzzle_moves_no_card_and_leaves_the_goal_in_sight(device, size):
    table = device(size)
    open_puzzle(table, 34, "spanish")
    laid = boxes(table, ".table .card")
    table.type("?")
    expect(table.notice).to_contain_text("No te entendí")
    assert boxes(table, ".table .card") == laid
    expect(table.page.locator("#puzzle-headline")).to_be_in_viewport(ratio=1)


def test_a_tablet_has_large_controls_and_a_phone_held_sideways_a_narrow_panel(device):
    table = device((820, 1180)).open(deal=1)
    assert min(bottom - top for _, top, _, bottom in boxes(table, ".tool:visible")) >= 56
    table.page.set_viewport_size({"width": 844, "height": 390})
    [(left, _, right, _)] = boxes(table, "#panel")
    assert right - left < 844 / 5


def test_a_win_has_the_whole_panel_of_a_wide_screen(device):
    table = device(LAPTOP).lay(ROUTINE)
    table.press("finish")
    [(_, top, _, bottom)] = boxes(table, "#victory")
    assert bottom - top > LAPTOP[1] * 0.75
    [(_, top, _, bottom)] = boxes(table, "#victory-title")
    assert bottom - top > 44


@pytest.mark.parametrize("action", ["hint", "new"])
def test_the_finder_does_not_stay_on_under_a_notice(device, action):
    table = device(PHONE).open(deal=222)
    table.press("find")
    assert table.marked("found")
    table.press(action)
    table.choose("Cerrar")
    assert table.marked("found") == []
    expect(table.page.locator("#today")).to_be_visible()


def test_the_finder_says_when_it_finds_nothing_in_view(table):
    start = deal("klondike", 1)
    unseen = next(rank for rank in RANKS if all(str(pile[-1])[0] != rank for pile in start.piles))
    table.open("klondike", deal=1).press("find")
    table.page.click(f'[data-find="{unseen}"]')
    expect(table.notice).to_contain_text("Ninguna de esas cartas")
    expect(table.page.locator(".finding")).to_have_count(0)


def test_a_reason_colours_its_small_cards_as_the_table_does(table):
    table.open(deal=LOSS["deal"]).play(*LOSS["moves"]).press("review")
    chip = table.page.locator('#review-saving-title [data-role="trapped"]')
    assert [chip.get_attribute("data-names")] == table.marked("trapped")


def test_a_hint_colours_its_goal_as_the_table_does(table):
    table.open(deal=222).hint()
    chip = table.notice.locator('[data-role="trapped"]')
    assert [chip.get_attribute("data-names")] == table.marked("goal")


def test_a_notice_that_hides_the_focus_passes_it_to_the_table(device):
    table = device(PHONE).open(deal=222)
    table.page.focus("#today")
    table.page.keyboard.press("h")
    expect(table.page.locator("[data-slot]:focus")).to_have_count(1)


def test_the_daily_deal_comes_back_into_sight_after_a_new_deal(device):
    table = device(PHONE)
    table.page.clock.install()
    table.open().press("new")
    expect(table.page.locator("#today")).to_be_hidden()
    table.page.clock.run_for(10_000)
    expect(table.page.locator("#today")).to_be_visible()


@EVERY_SIZE
def test_the_first_screen_shows_the_name_and_the_daily_deal(device, size):
    table = device(size, {"offeredTutorial": False}).open()
    expect(table.notice.get_by_role("button", name="Aprende a jugar")).to_be_visible()
    expect(table.page.locator(".top-bar").get_by_role("img", name="Docena")).to_be_in_viewport()
    table.page.click("#today")
    expect(table.page.locator("#daily")).to_be_visible()


def test_a_wide_screen_reviews_beside_cards_of_full_size(device):
    table = device(LAPTOP).open(deal=LOSS["deal"]).play(*LOSS["moves"])
    laid = boxes(table, ".table .card")
    table.press("review")
    table.page.wait_for_selector("[data-saving]")
    assert boxes(table, ".table .card") == laid
    assert laid[0][2] - laid[0][0] >= 120
    assert boxes(table, "#review")[0][0] >= boxes(table, "#table")[0][2]
    assert boxes(table, "#review")[0][1] < boxes(table, "#table")[0][1] + 20
    expect(table.page.locator("#today")).to_be_hidden()


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=str)
def test_a_win_puts_the_coach_away_until_it_is_undone(device, size):
    table = device(size).lay(ROUTINE)
    table.press("finish")
    for action in ("find", "check", "hint"):
        expect(table.action(action)).to_be_hidden()
    table.press("undo")
    expect(table.action("hint")).to_be_visible()
