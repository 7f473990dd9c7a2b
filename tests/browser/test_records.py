"""What is counted: once, for the right day, and as assisted if help was seen."""

from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from docena.analysis import daily_deal
from docena.rules import deal
from tests.examples import ENDING, board, lost_game, win_from
from tests.sweeps import sample

DAY = date(2026, 3, 10)
NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
MADRID, MEXICO = "Europe/Madrid", "America/Mexico_City"
# It can be won, and after these moves no card can move.
TRAP = board("8888", "TD KS JC 9S QD", "KD", "JS 9C TC JH QS TH QH", "9D 9H KC JD", "KH QC TS")
INTO_TRAP = ("TS-4", "QC-2", "QH-5")


def number_on(day):
    return daily_deal("bakers-dozen", day)


def opening_on(day):
    return deal("bakers-dozen", number_on(day))


def expect_streak(table, days):
    dialog = table.daily()
    expect(dialog.locator("#daily-streak")).to_contain_text(f"Racha: {days} día")
    expect(dialog.locator("#calendar .won")).to_have_count(days)
    table.page.keyboard.press("Escape")


def review_from_history(table):
    table.follow(table.statistics().get_by_role("link", name="Repasar").first)
    expect(table.page.locator("#review-text")).not_to_have_text("Pensando…")


def lose(table):
    """Returns the last position that could be won, and how many moves back it is."""
    record, losing = lost_game("bakers-dozen")
    table.open(deal=record.deal).play(*record.moves).expect("verdict", "lost")
    return list(record.positions())[losing - 1], len(record.moves) - losing + 1


@pytest.mark.parametrize("outcome", ["won", "lost"])
def test_reviewing_a_finished_game_counts_nothing(table, outcome):
    if outcome == "lost":
        lose(table)
        table.press("new")
    table.lay(ENDING).press("finish")
    before = table.figures("played", "won", "assisted", "streak")
    links = table.statistics().get_by_role("link", name="Repasar")
    table.follow(links.last)
    expect(table.page.locator("#review-text")).not_to_have_text("Pensando…")
    shown = table.slots()
    table.press("redo")
    assert table.slots() != shown
    table.press("undo")
    assert table.slots() == shown
    table.press("new")
    assert table.figures("played", "won", "assisted", "streak") == before


@pytest.mark.parametrize("way", sample(["number", "link", "board", "retry"], "link", "retry"))
def test_a_days_deal_counts_as_that_days_by_any_way_in(table, way):
    table.set_time(NOON, MADRID)
    position = opening_on(DAY)
    if way == "number":
        table.open().open_number(number_on(DAY))
    elif way == "link":
        table.open(deal=number_on(DAY))
    elif way == "board":
        table.lay(position)
    else:
        position = table.open(daily="").advance(position, 4)
        table.press("new")
        review_from_history(table)
        table.retry()
    table.advance(position)
    expect_streak(table, 1)


def test_the_deal_of_a_day_to_come_is_just_a_deal(table):
    table.set_time(NOON, MADRID)
    start = opening_on(DAY + timedelta(2))
    table.open(deal=number_on(DAY + timedelta(2))).advance(start)
    table.press("restart")
    table.advance(start, 1)
    table.set_time(NOON + timedelta(2), MADRID)
    expect(table.daily().locator("#calendar .won")).to_have_count(0)
    table.page.click("#daily-play")
    table.advance(start)
    expect_streak(table, 1)


def test_an_assisted_win_never_replaces_an_unaided_one(table):
    table.set_time(NOON, MADRID)
    start = opening_on(DAY)
    moves = win_from(start)
    # The long way round: a card goes home, comes back, and goes home again.
    detours = (
        [*moves[:at], back, moves[at - 1], *moves[at:]]
        for at in range(1, len(moves))
        for back in start.replay(moves[:at]).moves()
        if moves[at - 1].to == "F" and back.card == moves[at - 1].card
    )
    table.open(daily="").play(*next(detours)).press("restart")
    table.hint()
    table.advance(start)
    result = table.daily().locator("#daily-state")
    expect(result).to_contain_text(f"{len(moves) + 2} jugadas")
    expect(result).to_contain_text("sin ayuda")


def test_the_streak_survives_a_move_to_another_time_zone(table):
    for days in (1, 0):
        # Ten at night in Mexico City is the next morning in Madrid.
        table.set_time(NOON + timedelta(hours=16, days=-days), MEXICO)
        table.open(daily="").advance(opening_on(DAY - timedelta(days)))
    table.set_zone(MADRID)
    expect_streak(table.reload(), 2)


def test_a_link_from_where_it_is_already_tomorrow_opens_and_counts(table):
    half_past_midnight_in_madrid = datetime(2026, 3, 10, 23, 30, tzinfo=UTC)
    table.set_time(half_past_midnight_in_madrid, MEXICO)
    tomorrow = DAY + timedelta(1)
    table.open(daily=tomorrow).advance(opening_on(tomorrow))
    table.open(daily="").advance(opening_on(DAY))
    expect_streak(table, 2)


def test_a_deal_begun_after_its_day_is_ticked_but_makes_no_streak(table):
    table.set_time(NOON + timedelta(1), MADRID)
    table.open(daily=DAY).advance(opening_on(DAY))
    dialog = table.daily()
    expect(dialog.locator("#calendar .won")).to_have_count(1)
    expect(dialog.locator("#daily-streak")).to_have_text("")


@pytest.mark.parametrize("seen_in", sample(["review", "history", "verdict"], "review"))
def test_seeing_where_the_game_was_lost_is_help(table, seen_in):
    winnable, back = lose(table)
    if seen_in == "verdict":
        table.press("check")
        table.action("rewind").wait_for()
    else:
        table.press("review") if seen_in == "review" else review_from_history(table)
        table.page.locator("[data-saving]").first.wait_for()
        table.page.click("#review-close")
    table.reload()
    for _ in range(back):
        table.press("undo")
    table.advance(winnable)
    expect(table.page.locator("#victory")).to_contain_text("con ayuda")
    assert table.figures("played", "won", "assisted") == (1, 0, 1)


def test_what_gives_nothing_away_is_no_help(table):
    position = table.lay(ENDING).advance(ENDING, 1)
    table.press("check")
    expect(table.notice).to_contain_text("aún puedes ganar")
    table.press("review")
    expect(table.page.locator("#review-text")).to_contain_text("Vas bien")
    table.page.click("#review-close")
    table.advance(position)
    assert [game["assisted"] for game in table.stored()] == [False]


def test_the_dead_end_notice_is_help_only_if_its_way_back_is_taken(table):
    table.lay(TRAP).play(*INTO_TRAP).expect("status", "stuck")
    expect(table.action("rewind")).to_have_text("Otra oportunidad")
    assert [game["assisted"] for game in table.stored()] == [False]
    table.press("rewind")
    table.expect("verdict", "winnable")
    assert [game["assisted"] for game in table.stored()] == [True]


def test_watching_is_no_win_and_nothing_washes_it_off(table):
    table.lay(ENDING).press("watch")
    for _ in range(13):
        table.page.click("#watch-step")
        if table.page.locator('[data-pile="F"]').count() == 52:
            break
    expect(table.page.locator("#watch-text")).to_contain_text("Esa es la solución")
    expect(table.page.locator("#victory")).to_be_hidden()
    assert table.figures("played") == (0,)
    table.press("new")
    table.lay(ENDING).advance(ENDING)
    table.press("restart")
    table.press("finish")
    assert table.figures("played", "won", "assisted") == (2, 0, 2)


def test_a_game_given_up_too_soon_is_finished_unaided_but_only_once(table):
    position = table.lay(ENDING).advance(ENDING, 2)
    table.press("new")
    for _ in range(2):
        table.follow(table.statistics().locator('[data-outcome="lost"] a').first)
        table.retry().expect("mode", "playing")
        table.advance(position)
    assert table.figures("played", "won", "assisted") == (3, 1, 1)


def test_the_solution_seen_after_a_win_leaves_that_win_alone_and_marks_the_next(table):
    table.lay(ENDING).press("finish")
    table.press("review")
    table.page.locator("#review-step").press("Home")
    table.press("watch")
    table.page.click("#watch-close")
    table.page.click("#review-close")
    expect(table.page.locator("#victory")).to_contain_text("sin ayuda")
    table.press("restart")
    table.press("finish")
    assert table.figures("won", "assisted") == (1, 1)


@pytest.mark.parametrize("is_own", [True, False])
def test_stepping_through_somebody_elses_win_is_help(table, is_own):
    moves = win_from(ENDING)
    if is_own:
        table.lay(ENDING).play(*moves)
    table.open(board=str(ENDING), moves=".".join(map(str, moves)))
    table.page.locator("#review-step").press("Home")
    table.retry().expect("mode", "playing")
    table.advance(ENDING)
    assert table.figures("assisted") == (int(not is_own),)


def test_trying_an_unfinished_game_again_from_the_history_keeps_it_one_game(table):
    position = table.lay(ENDING).advance(ENDING, 2)
    review_from_history(table)
    table.page.locator("#review-step").press("Home")
    table.retry().expect("mode", "playing")
    table.press("redo")
    table.press("redo")
    assert table.shows(position)
    assert len(table.stored()) == 1
