"""The player's own mistakes, and the keeping of progress at puzzles."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from docena.analysis import explain_loss, puzzle, puzzle_count, way_to_free
from docena.rules import Card, deal
from tests.browser.driving import NO_STORAGE
from tests.browser.histories import backup_of
from tests.browser.puzzling import (
    SPANISH,
    address,
    expect_headline,
    expect_today,
    on_table,
    open_puzzle,
    slip,
    solve_it,
)
from tests.examples import losses
from tests.sweeps import sample

LOSS = puzzle("bakers-dozen", 40)
WHY = explain_loss(LOSS.position, LOSS.tempting)

# After these moves on deal 700065 the page says, unasked, that no useful move is left.
*OPENING, FATAL = DEAD_END = ["AH-F", "2H-F", "3H-F", "7S-10", "5C-12"]
BRINK = deal("bakers-dozen", 700065).replay(OPENING)
FALL = explain_loss(BRINK, FATAL)


def on_day(table, day):
    table.set_time(datetime(2027, 3, day, 12, tzinfo=UTC), "UTC")
    return table


def lose(table, way_out):
    table.open(deal=LOSS.deal, afresh="").play(*LOSS.played, LOSS.tempting).press(way_out)


def reach_dead_end(table, moves=DEAD_END):
    table.play(*moves).action("rewind").wait_for()
    return table


def come_back(table, day):
    """Closes the page, and opens another on that day."""
    later = table.another_tab()
    later.page.goto(f"{table.base}robots.txt")
    table.page.close()
    return on_day(later, day)


def mistakes(table):
    """The rows of the statistics, once the lost games are searched. The dialog stays open."""
    table.statistics().locator("#mistakes[aria-busy=false]").wait_for(state="attached")
    return table.page.locator("[data-mistake] p").all_inner_texts()


def cost(count, why=WHY):
    return [f"{SPANISH(f'mistake.{why.kind}')}\n{SPANISH('learning.times', count=count)}"]


def test_each_lost_game_counts_and_its_position_comes_back_until_it_is_solved_cleanly(table):
    lose(on_day(table, 1), "new")
    lose(table, "new")
    assert mistakes(table) == cost(2)
    table.follow(table.page.get_by_role("link", name="Practicar"))
    assert on_table(table).kind == WHY.kind

    assert on_day(table, 2).open("puzzles").shows(LOSS.position)
    assert table.marked("goal") == [str(WHY.card)]
    slip(table, LOSS.tempting)
    solve_it(table, WHY.moves)
    assert "number" in address(table.open("puzzles"))

    assert on_day(table, 3).open("puzzles").reload().shows(LOSS.position)
    solve_it(table, WHY.moves)
    expect_headline(table, "puzzle.clean")
    assert "number" in address(on_day(table, 4).open("puzzles"))
    # Undo, or "Replay", could bring the deal back, and its answer has been seen.
    assert {game["assisted"] for game in table.stored() if game["start"] == LOSS.deal} == {True}


def test_a_restarted_game_counts_only_once_it_is_no_longer_under_way(table):
    lose(on_day(table, 1), "restart")
    table.play(LOSS.played[0])
    assert "number" in address(on_day(table, 2).open("puzzles"))
    assert mistakes(table.open()) == []
    table.page.keyboard.press("Escape")
    assert [game["assisted"] for game in table.stored()] == [False]
    table.press("new")
    assert mistakes(table.open()) == cost(1)
    assert table.open("puzzles").shows(LOSS.position)


@pytest.mark.quick
def test_a_game_given_up_while_winnable_is_no_mistake_and_klondike_has_no_puzzles(table):
    table.begin()
    table.press("new")
    assert mistakes(table) == []
    expect(table.page.locator("#mistakes-none")).to_be_visible()
    table.page.select_option("#statistics-game", "klondike")
    expect(table.page.locator("#learning-puzzles")).to_be_hidden()


def test_progress_merges_from_a_backup_and_unreadable_records_are_skipped_and_kept(device):
    first, second = device(), device()
    for table, number in ((first, 1), (second, 2)):
        open_puzzle(table, number)
        solve_it(table)
    backup = first.open().back_up()
    [solved] = (text for key, text in backup["notes"].items() if key.startswith("puzzle "))
    strange = {
        "puzzle bakers-dozen 3": "{",
        "puzzle bakers-dozen 4": json.dumps(json.loads(solved) | {"version": 2, "puzzle": 4}),
        "mistake bakers-dozen 5": json.dumps(
            {"version": 1, "game": "", "board": "?", "move": "", "kind": "", "card": "", "at": 1}
        ),
    }
    backup["notes"] |= strange
    assert second.open().restore(backup) == SPANISH("learning.restored")
    assert second.restore(backup) == SPANISH("backup.nothing-new")
    assert strange.items() <= second.back_up()["notes"].items()
    expect_today(second.open("puzzles"), 2)


def test_two_tabs_share_the_day_and_count_one_puzzle_once(table):
    other = table.another_tab()
    it = open_puzzle(table, 1)
    open_puzzle(other, 1)
    slip(other, it.tempting)
    solve_it(other)
    expect_today(table, 1)
    solve_it(table)
    expect_headline(table, "puzzle.solved")
    table.action("new").click()
    solve_it(table)
    expect_today(other, 2)


@pytest.mark.parametrize("sabotage", NO_STORAGE.values(), ids=NO_STORAGE)
def test_without_storage_the_puzzles_play_and_say_so(table, sabotage):
    table.page.add_init_script(sabotage)
    first = on_table(table.open("puzzles"))
    solve_it(table)
    expect(table.notice).to_contain_text("no deja guardar")
    table.action("new").click()
    assert on_table(table) != first
    solve_it(table)
    expect_today(table, 2)


def test_a_mistake_that_was_reviewed_and_then_given_up_counts_once(table):
    lose(on_day(table, 1), "review")
    table.page.wait_for_selector(".trapped")
    assert mistakes(table) == cost(1)
    table.page.keyboard.press("Escape")
    # The review has made the game assisted, so it is no secret while it is under way.
    assert on_day(table, 2).open("puzzles").shows(LOSS.position)
    table.open().press("new")
    assert mistakes(table) == cost(1)


@pytest.mark.parametrize("way_out", sample(["close", "undo", "restart", "rewind", "new"], "close"))
def test_a_loss_that_was_told_is_learnt_from_however_the_player_leaves(table, way_out):
    reach_dead_end(on_day(table, 1).open(deal=700065))
    if way_out != "close":
        table.action(way_out).first.click()
    table = come_back(table, 2)
    assert mistakes(table.open()) == cost(1, FALL)
    assert table.open("puzzles").shows(BRINK)
    if way_out in ("close", "undo", "restart"):
        expect(table.notice).to_contain_text("Si lo juegas, esa partida contará")
        assert [game["assisted"] for game in table.stored() if game["start"] == 700065] == [False]
    solve_it(table, FALL.moves)
    assert [game["assisted"] for game in table.stored() if game["start"] == 700065] == [True]


def test_a_loss_is_noted_when_the_player_asks_and_not_before(table):
    row, before, move = next(loss for loss in losses() if loss[0]["deal"] == 500001)
    table.open(deal=row["deal"]).play(*row["moves"]).expect("verdict", "lost")
    assert mistakes(table.reload()) == []
    table.reload().press("check")
    table.action("rewind").wait_for()
    assert mistakes(table.reload()) == cost(1, explain_loss(before, move))


def test_a_move_made_in_spite_of_the_warning_is_noted(device):
    table = device(settings={"warn": True})
    row, before, move = next(loss for loss in losses() if loss[0]["deal"] == 500001)
    table.open(deal=row["deal"]).play(*row["moves"][:-1]).expect("verdict", "winnable")
    # The warning comes before the move if that has been weighed by now, and else after it.
    table.play(move).notice.get_by_role(
        "button", name=re.compile("todos modos|Reintentar")
    ).wait_for()
    if table.shows(before):
        table.choose("Mover de todos modos")
    table.expect("verdict", "lost")
    assert mistakes(table) == cost(1, explain_loss(before, move))


@pytest.mark.parametrize("where", ["the same game", "another game"])
def test_a_mistake_made_again_after_its_puzzle_was_solved_counts_and_returns(table, where):
    reach_dead_end(on_day(table, 1).open(deal=700065))
    solve_it(on_day(table, 2).open("puzzles"), FALL.moves)
    # To find the game where it was left, and be told again, is not to make the mistake again.
    assert mistakes(reach_dead_end(table.open(), [])) == cost(1, FALL)
    assert "number" in address(on_day(table, 3).open("puzzles"))
    if where == "the same game":
        table.open().press("undo")
        reach_dead_end(table, [FATAL])
    else:
        table.open().press("new")
        reach_dead_end(table.open(deal=700065))
    table.press("new")
    assert mistakes(table) == cost(2, FALL)
    assert on_day(table, 4).open("puzzles").shows(BRINK)


@pytest.mark.parametrize("noted", ["now", "by an earlier release"])
def test_a_loss_with_a_long_way_out_returns_with_a_nearer_goal(table, noted):
    row, before, move = next(loss for loss in losses() if loss[0]["deal"] == 500012)
    why = explain_loss(before, move)
    assert len(why.moves) > 10
    if noted == "now":
        on_day(table, 1).open(deal=row["deal"]).play(*row["moves"]).press("new")
    else:
        facts = {"kind": why.kind, "card": str(why.card), "length": len(why.moves), "at": 1}
        record = {"version": 1, "game": row["game"], "board": str(before), "move": str(move)}
        notes = {f"mistake bakers-dozen 0 {move}": json.dumps(record | facts)}
        on_day(table, 1).open().restore(backup_of([], notes))
    assert mistakes(table.open()) == cost(1, why)
    assert on_day(table, 2).open("puzzles").shows(before)
    [goal] = table.marked("goal")
    way = way_to_free(before, Card.parse(goal))
    assert 1 < len(way) <= 10
    slip(table, move)
    solve_it(table, way)


def results(game, numbers, what):
    """A backup in which this happened at those puzzles, long ago."""
    day = "2026-06-01"
    notes = {
        f"puzzle {game} {number} {day} {what}": json.dumps(
            {"version": 1, "puzzle": number, "level": puzzle(game, number).level}
            | {"day": day, "what": what, "at": 1 + at}
        )
        for at, number in enumerate(numbers)
    }
    return backup_of([], notes)


def numbers_where(game, holds):
    return [n for n in range(1, puzzle_count(game) + 1) if holds(puzzle(game, n))]


def test_a_kind_that_has_run_out_says_so_and_offers_something_else(table):
    last, *seen = numbers_where("good-measure", lambda it: it.kind == "emptying")
    table.open().restore(results("good-measure", seen, "skipped"))
    table.page.goto(f"{table.base}es/puzzles?game=good-measure&kind=emptying")
    assert address(table.ready())["number"] == str(last)
    expect(table.notice).not_to_contain_text("Ya viste")
    table.page.keyboard.press("n")
    expect(table.notice).to_contain_text("Ya viste todos los problemas de «Vaciar una pila")
    table.follow(table.notice.get_by_role("button", name="De todo un poco"))
    assert "kind" not in address(table)
    assert int(address(table)["number"]) not in (last, *seen)


def test_a_puzzle_below_the_players_level_says_why(table):
    game = "bakers-dozen"
    table.open().restore(results(game, numbers_where(game, lambda it: it.level == 1)[:3], "solved"))
    table.restore(results(game, numbers_where(game, lambda it: it.level == 2), "skipped"))
    assert on_table(table.open("puzzles")).level != 2
    expect(table.notice).to_contain_text("Sigues en el nivel 2")


@pytest.mark.parametrize("way_on", ["solve", "skip", "reload"])
def test_a_level_never_drops_without_a_word(table, way_on):
    easy = numbers_where("bakers-dozen", lambda it: it.level == 1)[:3]
    table.open().restore(results("bakers-dozen", easy, "solved"))
    slip(table, on_table(table.open("puzzles")).tempting)
    table.page.keyboard.press("n")
    slip(table, on_table(table).tempting)
    if way_on == "solve":
        solve_it(table)
    else:
        table.reload() if way_on == "reload" else table.page.keyboard.press("n")
    expect(table.page.locator("#panel")).to_contain_text("Bajas al nivel 1")
