"""Pause, review, solution and lesson: what each allows, and that none touches the player's game."""

import pytest
from playwright.sync_api import expect

from docena.rules import deal
from docena.site.lesson import lesson
from tests.examples import ENDING, lost_game, win_from
from tests.lessons import after_tutorial

LESSON_MOVES = [move for _, move in lesson("bakers-dozen")["steps"]]
AFTER_LESSON = after_tutorial("bakers-dozen")


def freeze_time(table):
    table.page.clock.install()
    table.lay(ENDING)
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)


def test_winning_the_lesson_is_not_the_players_win(table):
    own = table.open().slots()
    table.press("tutorial")
    table.play(*LESSON_MOVES).advance(AFTER_LESSON)
    expect(table.page.locator("#tutorial-text")).to_contain_text("Ganaste la práctica")
    table.page.click("#tutorial-done")
    assert table.slots() == own
    expect(table.page.locator("#victory")).to_be_hidden()
    assert table.page.locator("#table.won").count() == 0
    assert table.figures("played") == (0,)


def test_help_in_the_lesson_is_about_the_lesson(table):
    own = table.begin()
    table.press("tutorial")
    assert table.play(*LESSON_MOVES).hint() in AFTER_LESSON.moves()
    table.press("watch")
    table.page.click("#watch-toggle")
    table.expect("mode", "watching")
    table.page.click("#watch-close")
    table.expect("mode", "lesson")
    assert table.shows(AFTER_LESSON)
    table.page.click("#tutorial-done")
    assert table.shows(own)
    assert [game["assisted"] for game in table.stored()] == [False]


@pytest.mark.quick
def test_a_pause_refuses_every_move_and_all_advice_and_outlasts_a_reload(table):
    position = table.lay(ENDING).advance(ENDING, 1)
    table.press("pause")
    for key in "hgzfb":
        table.page.keyboard.press(key)
    table.play(win_from(position)[0])
    for action in ("hint", "check", "undo"):
        expect(table.action(action)).to_be_disabled()
    expect(table.reload().page.locator("#paused")).to_be_visible()
    table.page.click("#resume")
    assert table.reload().shows(position)
    table.expect("mode", "playing")
    assert [game["assisted"] for game in table.stored()] == [False]


def test_the_clock_stops_while_the_rules_are_read(table):
    freeze_time(table)
    table.drag("JH-F")
    table.page.clock.run_for(2100)
    scroll = "(y) => { scrollTo(0, y); dispatchEvent(new Event('scroll')); }"
    table.page.evaluate(scroll, 900)
    table.page.clock.run_for(60_000)
    table.page.evaluate(scroll, 0)
    table.page.clock.run_for(1200)
    expect(table.page.locator("#clock")).to_have_text("0:03")


@pytest.mark.parametrize("cover", ["pause", "menu"])
def test_the_solution_waits_behind_the_pause_and_the_menu(table, cover):
    freeze_time(table)
    table.press("watch")
    table.expect("mode", "watching")
    table.page.clock.run_for(1400)
    shown = table.slots()
    assert not table.shows(ENDING)
    table.page.keyboard.press("p") if cover == "pause" else table.dialog("menu")
    table.page.clock.run_for(10_000)
    assert table.slots() == shown


@pytest.mark.quick
def test_the_player_takes_over_from_the_solution_or_returns_to_their_game(table):
    freeze_time(table)
    for leave, count in (("#watch-close", "0 jugadas"), ("#watch-take-over", "2 jugadas")):
        table.press("watch")
        for _ in range(2):
            table.page.click("#watch-step")
        shown = table.slots()
        table.click_card("JD")
        expect(table.notice).to_contain_text("Para mover tú")
        table.page.click(leave)
        expect(table.page.locator("#move-count")).to_have_text(count)
    table.page.clock.resume()
    assert table.reload().slots() == shown


def test_a_friends_game_is_reviewed_over_the_players_own_and_can_be_tried_again(table):
    own = table.begin()
    record, losing = lost_game("bakers-dozen")
    table.page.goto(table.base + record.link()[1:])
    table.ready().page.locator("[data-saving]").first.wait_for()
    table.page.click("#review-close")
    assert table.shows(own)
    assert table.reload().shows(own)
    table.page.goto(table.base + record.link()[1:])
    table.ready().page.locator("[data-saving]").first.wait_for()
    table.retry()
    expect(table.notice).to_contain_text("Intenta liberar")
    table.advance(list(record.positions())[losing - 1])
    assert table.figures("played", "assisted") == (1, 1)
    assert table.reload().shows(own)


def test_undoing_past_the_start_of_a_new_attempt_keeps_it(table):
    table.lay(ENDING).play("JD-1", "JH-F").press("restart")
    attempt = table.advance(ENDING, 3)
    for key in "zzzz":
        table.page.keyboard.press(key)
    assert table.shows(ENDING)
    for key in "yyy":
        table.page.keyboard.press(key)
    assert table.shows(attempt)


def test_one_undo_takes_back_one_tap_and_one_redo_plays_it_again(device):
    table = device(settings={"autoPlay": True}).open(deal=1)
    start = deal("bakers-dozen", 1)
    table.play(next(move for move in start.moves() if move.to != "F"))
    played = table.slots()
    assert table.page.locator('[data-pile="F"]').count() > 0
    table.reload().press("undo")
    assert table.shows(start)
    table.press("redo")
    assert table.slots() == played
    table.lay(ENDING).press("finish")
    table.press("undo")
    assert table.shows(ENDING)
