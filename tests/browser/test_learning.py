"""The player's own mistakes, and the keeping of progress at puzzles."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from docena.analysis import explain_loss, puzzle
from tests.browser.driving import NO_STORAGE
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

LOSS = puzzle("bakers-dozen", 40)
WHY = explain_loss(LOSS.position, LOSS.tempting)


def on_day(table, day):
    table.set_time(datetime(2027, 3, day, 12, tzinfo=UTC), "UTC")
    return table


def lose(table, way_out):
    table.open(deal=LOSS.deal, afresh="").play(*LOSS.played, LOSS.tempting).press(way_out)


def mistakes(table):
    """The rows of the statistics, once the lost games are searched. The dialog stays open."""
    table.statistics().locator("#mistakes[aria-busy=false]").wait_for(state="attached")
    return table.page.locator("[data-mistake] p").all_inner_texts()


def cost(count):
    return [f"{SPANISH(f'mistake.{WHY.kind}')}\n{SPANISH('learning.times', count=count)}"]


def test_a_lost_game_counts_once_and_comes_back_until_it_is_solved_cleanly(table):
    lose(on_day(table, 1), "new")
    lose(table, "new")
    assert mistakes(table) == cost(1)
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
