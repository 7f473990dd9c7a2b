"""The list of moves on a large screen: in play, in each review and in the solution."""

import pytest
from playwright.sync_api import expect

from docena.analysis import review
from docena.rules import deal
from tests.browser.auditing import violations
from tests.browser.driving import PHONE
from tests.browser.test_par import long_win
from tests.examples import ENDING, lost_game, seen_mistake, win_from, won_game


def row(table, number):
    return table.page.locator(f'#moves [data-move="{number}"]')


def expect_current(table, number):
    expect(row(table, number)).to_have_attribute("aria-current", "step")
    expect(row(table, number)).to_be_in_viewport()


def marked(table):
    return table.page.locator("#moves button:has(b)")


@pytest.mark.quick
@pytest.mark.parametrize("size", [(1440, 900), (820, 1180)], ids=str)
def test_the_losing_move_is_marked_and_every_move_can_be_gone_to(device, size):
    record, losing = lost_game("bakers-dozen")
    table = device(size).open(deal=record.deal).play(*record.moves)
    table.press("review")
    expect(marked(table)).to_have_attribute("data-move", str(losing))
    expect(marked(table)).to_contain_text("Se perdió")
    expect(table.page.locator("#moves .faint")).to_have_count(len(record.moves) - losing)
    assert violations(table.page) == []
    row(table, 1).click()
    expect_current(table, 1)
    assert table.shows(record.start.play(record.moves[0]))
    table.page.keyboard.press("ArrowDown")
    expect(row(table, 2)).to_be_focused()
    assert table.shows(record.start.replay(record.moves[:2]))
    table.page.click("#review-mistake")
    expect_current(table, losing)


def test_a_detour_is_marked_with_its_cost_and_leads_to_the_better_move(table):
    table.lay(ENDING).play(*long_win()).press("review")
    assert table.detours() == [1]
    expect(marked(table)).to_contain_text("2 de más")
    row(table, 5).click()
    expect(table.page.locator("[data-better]")).to_have_count(0)
    marked(table).click()
    expect_current(table, 2)
    expect(table.page.locator("[data-better]")).to_be_visible()
    row(table, 1).click()
    expect_current(table, 1)


def test_klondikes_mistakes_are_marked(table):
    record = seen_mistake()
    table.open(record.start.game.name, deal=record.deal).play(*record.moves).press("review")
    numbers = [str(mistake.move) for mistake in review(record).mistakes]
    expect(marked(table).locator("small")).to_have_text(numbers)


def test_in_play_it_goes_back_and_forth_without_losing_a_move_or_counting_as_help(table):
    start = deal("bakers-dozen", 1)
    end = table.open(deal=1).advance(start, 40)
    expect_current(table, 40)
    row(table, 3).click()
    assert table.shows(start.replay(win_from(start)[:3]))
    expect(table.reload().page.locator("#moves .faint")).to_have_count(37)
    row(table, 40).click()
    assert table.shows(end)
    assert not table.stored()[0]["assisted"]
    table.press("pause")
    expect(table.page.locator("#moves")).to_be_hidden()


def test_the_solution_lists_its_own_moves(table):
    table.lay(ENDING).play("JH-F").press("watch")
    rows = table.page.locator("#moves button")
    expect(rows.first).to_have_attribute("data-move", "2")
    rows.last.click()
    expect(table.page.locator("#watch-text")).to_contain_text("Esa es la solución")


def test_somebody_elses_win_is_kept_back_until_a_step_has_counted_as_help(table):
    table.open(deal=1, moves=".".join(map(str, win_from(deal("bakers-dozen", 1)))))
    expect(table.page.locator("#moves button").first).to_be_attached()
    assert table.page.locator("#moves .picture").count() == 0
    row(table, 2).click()
    expect(row(table, 3).locator(".picture")).to_be_visible()
    for _ in range(400):
        if helped := [game["assisted"] for game in table.stored() if game["start"] == 1]:
            break
        table.page.wait_for_timeout(25)
    assert helped == [True]


def test_klondikes_solution_names_no_card_before_its_turn(table):
    table.open("klondike", deal=won_game("klondike").deal).press("watch")
    table.page.click("#watch-toggle")
    row(table, 3).click()
    expect(table.page.locator("#moves .picture")).to_have_count(4)


def test_a_phone_does_not_draw_it(device):
    table = device(PHONE).open(deal=1)
    table.advance(deal("bakers-dozen", 1), 5)
    expect(table.page.locator("#move-count")).to_have_text("5 jugadas")
    assert table.page.locator("#moves li").count() == 0
    table.page.set_viewport_size({"width": 1440, "height": 900})
    expect(table.page.locator("#moves li")).to_have_count(5)
