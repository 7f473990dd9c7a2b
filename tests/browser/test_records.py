"""Which of the coach's answers are help. tests/client/counting.test.ts has the rule itself."""

import pytest
from playwright.sync_api import expect

from tests.examples import ENDING, board, lost_game, win_from
from tests.sweeps import sample

# It can be won, and after these moves no card can move.
TRAP = board("8888", "TD KS JC 9S QD", "KD", "JS 9C TC JH QS TH QH", "9D 9H KC JD", "KH QC TS")
INTO_TRAP = ("TS-4", "QC-2", "QH-5")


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
    expect(table.action("rewind")).to_have_text("Reintentar")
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


@pytest.mark.quick
def test_trying_a_won_game_again_from_the_history_is_no_second_win(table):
    table.lay(ENDING).advance(ENDING)
    review_from_history(table)
    table.page.locator("#review-step").press("End")
    table.page.click("#review-back")
    table.retry().play(win_from(ENDING)[-1]).expect("status", "won")
    assert table.figures("played") == (1,)
