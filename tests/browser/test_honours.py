"""The medal in the wreath of a win that has an honour."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from tests.browser.driving import NEXT_FRAME, PHONE
from tests.browser.test_coming_back import (
    BACKUP,
    DAY,
    on_the_day,
    opening_on,
    stored_daily,
    stored_win,
)
from tests.browser.test_par import long_win
from tests.examples import ENDING

SLOW_WIN = BACKUP | {"games": [stored_win("slow", ms=600_000)]}
POSES = "(all) => all.map((card) => card.style.transform)"


def medal(table):
    return table.page.locator(".medal")


def expect_no_medal(table, news):
    expect(table.page.locator("#victory-news")).to_contain_text(news)
    expect(table.page.locator("#table.won")).to_be_visible()
    expect(medal(table)).to_have_count(0)


def test_an_ordinary_win_has_none_and_its_wreath_varies(table):
    expect_no_medal(table.lay(ENDING).play(*long_win()), "primera victoria")
    first = table.page.locator(".card").evaluate_all(POSES)
    table.press("restart")
    table.hint()
    table.press("finish")
    table.page.wait_for_selector("#table.won")
    assert table.page.locator(".card").evaluate_all(POSES) != first


def test_a_records_medal_gives_way_to_a_par_that_comes_late(table):
    table.open().restore(SLOW_WIN)
    table.lay(ENDING).press("finish")
    expect(medal(table)).to_have_text("Récord")
    table.release_pars()
    expect(medal(table)).to_have_text("En el par")
    table.press("undo")
    expect(medal(table)).to_have_count(0)


def test_it_stays_through_a_resize_and_a_review_and_is_still_with_reduced_motion(device):
    table = device(PHONE).open()
    table.restore(SLOW_WIN)
    table.lay(ENDING).press("finish")
    expect(medal(table)).to_be_visible()
    assert table.page.evaluate("document.getAnimations().length") == 0
    small = medal(table).bounding_box()
    table.page.set_viewport_size({"width": 1440, "height": 900})
    table.page.evaluate(NEXT_FRAME)
    assert medal(table).bounding_box()["width"] > 2 * small["width"]
    table.press("review")
    expect(medal(table)).to_have_count(0)
    table.page.keyboard.press("Escape")
    expect(medal(table)).to_be_in_viewport(ratio=1)


def test_it_arrives_with_motion_that_ends_and_is_not_repeated(device):
    table = device(reduced_motion="no-preference", finds_pars=True).lay(ENDING)
    table.press("finish")
    expect(table.page.locator(".stars")).to_have_count(1)
    table.page.wait_for_function("() => !document.getAnimations().length")
    table.press("review")
    table.page.keyboard.press("Escape")
    expect(medal(table)).to_be_visible()
    assert medal(table).evaluate("(one) => one.getAnimations({ subtree: true }).length") == 0
    expect(table.page.locator(".stars")).to_have_count(0)


def test_the_thirtieth_day_of_a_streak_has_one_and_the_next_has_none(table):
    on_the_day(table, *map(stored_daily, range(1, 30))).open(daily="").advance(opening_on(DAY))
    expect(medal(table)).to_have_text("30 días")
    table.set_time(datetime(2026, 3, 11, 12, tzinfo=UTC), "Europe/Madrid")
    table.open(daily="").advance(opening_on(date(2026, 3, 11)))
    expect_no_medal(table, "Racha de 31 días")


def test_the_win_that_completes_a_month_has_one_though_it_is_late_and_had_help(table):
    missed = date(2026, 2, 14)
    won = [(DAY - date(2026, 2, day)).days for day in range(1, 29) if day != missed.day]
    on_the_day(table, *map(stored_daily, won)).open(daily=missed).hint()
    table.advance(opening_on(missed))
    expect(medal(table)).to_have_text("Febrero")
    expect(table.page.locator("#victory-news")).to_contain_text("todos los desafíos de febrero")
    table.press("restart")
    table.hint()
    table.advance(opening_on(missed))
    table.page.wait_for_selector("#victory-onward button")
    expect(medal(table)).to_have_count(0)
