"""Hints on the real page: the goal, the move with its arrow, and what becomes of the goal."""

import pytest
from playwright.sync_api import expect

from docena.engine import Verdict, solve
from docena.rules import Card, deal
from tests.browser.driving import NEXT_FRAME, PHONE, SIDEWAYS, target_slot
from tests.client.hint_claims import is_free
from tests.examples import ENDING, lost_game

START = deal("bakers-dozen", 222)

ARROW_ENDS = """() => {
    const path = document.querySelector(".arrow path"), table = path.ownerSVGElement;
    const { x, y } = table.getBoundingClientRect();
    return [0, path.getTotalLength() / 2].map((length) => {
        const point = path.getPointAtLength(length);
        const under = document.elementFromPoint(x + point.x, y + point.y);
        return under.closest("[data-slot]").dataset.slot;
    });
}"""


def with_goal(table):
    """Deal 222, whose first goal takes more than one move. Returns the goal and the first move."""
    move = table.open(deal=222).hint()
    [goal] = table.marked("goal")
    return goal, move


def reach(table, goal):
    for _ in range(8):
        table.drag(table.hinted_move())
        if table.marked("goal") != [goal]:
            return
    pytest.fail("The goal was not reached")


@pytest.mark.parametrize("second_tap", ["button", "key", "notice"])
@pytest.mark.quick
def test_the_first_tap_gives_a_goal_and_the_second_the_move(table, second_tap):
    goal, move = with_goal(table)
    expect(table.notice).to_contain_text("Intenta liberar el as de")
    assert goal.startswith("A")
    assert (table.marked("hinted"), table.page.locator(".arrow path").count()) == ([], 0)
    {
        "button": lambda: table.press("hint"),
        "key": lambda: table.page.keyboard.press("h"),
        "notice": lambda: table.choose("Ver cómo"),
    }[second_tap]()
    expect(table.page.locator(".arrow path")).to_be_visible()
    assert (table.marked("hinted"), table.marked("goal")) == ([str(move.card)], [goal])
    table.notice.locator(".primary").click()
    assert table.shows(START.play(move))
    assert table.body.get_attribute("data-hint") is None
    assert (table.marked("goal"), table.page.locator(".arrow path").count()) == ([goal], 0)
    assert [game["assisted"] for game in table.stored()] == [True]


def test_a_card_that_can_go_home_needs_one_tap_and_says_if_it_is_safe(table):
    move = table.lay(ENDING).hint()
    assert (move.to, table.marked("hinted"), table.marked("goal")) == ("F", [str(move.card)], [])
    expect(table.notice).to_contain_text("Sin riesgo")


def test_a_goal_is_acknowledged_and_follows_undo_redo_and_restart(table):
    goal, _ = with_goal(table)
    reach(table, goal)
    expect(table.notice).to_contain_text("Liberaste el as de")
    table.press("undo")
    assert table.marked("goal") == [goal]
    table.press("redo")
    assert table.marked("goal") == []
    table.press("restart")
    assert table.marked("goal") == []


def test_a_goal_waits_through_other_modes_and_a_reload_but_not_a_new_deal(table):
    goal, move = with_goal(table)
    table.drag(move)
    for mode in ("watch", "review", "tutorial", "pause"):
        table.press(mode)
        expect(table.body).not_to_have_attribute("data-mode", "playing")
        assert table.marked("goal") == []
        table.page.locator('[data-action="close"]:visible, #resume:visible').first.click()
        table.expect("mode", "playing")
        assert table.marked("goal") == [goal]
    assert table.reload().marked("goal") == [goal]
    move = table.hint()
    assert table.marked("hinted") == [str(move.card)]
    expect(table.notice).to_contain_text("el as de")
    table.press("new")
    expect(table.body).not_to_have_attribute("data-deal", "222")
    assert table.marked("goal") == []


@pytest.mark.parametrize("stored", ["{", "7", '{"version": 1, "card": "ZZ"}'])
def test_a_damaged_goal_is_ignored(table, stored):
    table.page.add_init_script(f"localStorage['docena.goal bakers-dozen'] = `{stored}`")
    assert table.open(deal=222).marked("goal") == []
    table.hint()
    assert len(table.marked("goal")) == 1


def test_the_arrow_follows_the_table_and_takes_no_taps(device):
    table = device(PHONE, {"leftHanded": True})
    goal, _ = with_goal(table)
    reach(table, goal)
    position_of = {card: slot for slot, cards in table.slots().items() for card in cards}
    move = table.hinted_move()
    for width, height in (PHONE, SIDEWAYS, (1440, 900)):
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate(NEXT_FRAME)
        assert table.page.evaluate(ARROW_ENDS) == [position_of[goal], target_slot(move)]
    table.click_card(goal)
    expect(table.card(goal)).to_have_attribute("data-pile", "F")


def test_freeing_the_goal_in_a_way_that_loses_is_not_praised(table):
    position = deal("good-measure", 90)
    table.open("good-measure", deal=90)
    while True:
        hinted = table.hint()
        goals = list(map(Card.parse, table.marked("goal")))
        freeing = [m for m in position.moves() for goal in goals if is_free(position.play(m), goal)]
        if losing := [m for m in freeing if solve(position.play(m)).verdict == Verdict.LOST]:
            break
        table.play(hinted)
        position = position.play(hinted)
    table.play(losing[0])
    expect(table.notice).to_contain_text("pero ya no puedes ganar")
    table.choose("¿Qué hago?")
    table.press("rewind")
    assert table.shows(position)
    assert table.marked("goal") == list(map(str, goals))


def test_in_a_second_try_each_hint_is_a_move_towards_the_trapped_card(table):
    record, _ = lost_game("bakers-dozen")
    table.open(deal=record.deal).play(*record.moves).press("review")
    table.page.wait_for_selector(".table .trapped")
    [trapped] = table.marked("trapped")
    table.retry()
    expect(table.card(trapped)).to_contain_class("goal")
    move = table.hint()
    assert (table.marked("goal"), table.marked("hinted")) == ([trapped], [str(move.card)])
    reach(table, trapped)
    table.expect("verdict", "winnable")
    assert trapped in [cards[-1] for cards in table.slots().values() if cards]
