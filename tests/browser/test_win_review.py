"""The review of a win: its detours, the shorter way, and what seeing them costs."""

import random
import re

import pytest
from playwright.sync_api import expect

from docena.engine import solve
from docena.rules import Move, deal
from tests.browser.auditing import THEMES, violations
from tests.browser.driving import PHONE
from tests.browser.test_par import backup_with, length, long_win
from tests.examples import ENDING, win_from, won_game


def review(table):
    table.lay(ENDING).play(*long_win()).press("review")
    assert table.detours() == [1]
    return table.page.locator("#review-text")


def win_again(table):
    table.press("restart")
    table.press("finish")


@pytest.mark.quick
def test_it_shows_the_detour_plays_the_shorter_way_and_comes_back(table):
    page, before = table.page, ENDING.play("JH-F")
    text = review(table)
    expect(text).to_contain_text(f"Se podía ganar en {length(ENDING)}. Esta jugada te costó 2 de")
    assert table.shows(before)
    better = Move.parse(page.get_attribute("[data-better]", "data-better"))
    assert (table.marked("mistake"), table.marked("hinted")) == (["JH"], [str(better.card)])
    table.click_card(better.card)
    expect(table.notice).to_contain_text(f"«{page.inner_text('#review-shorter')}»")
    table.release_pars()
    expect(text).to_contain_text("2 sobre el par")
    page.click("#review-shorter")
    page.select_option("#watch-speed", "5")
    expect(page.locator("#watch-text")).to_contain_text(f"ganas en {length(ENDING)} jugadas")
    page.click("#watch-close")
    assert table.shows(before)
    page.click("#review-close")
    expect(page.locator("#victory")).to_contain_text("sin ayuda")
    win_again(table)
    win_again(table)
    assert table.figures("won", "assisted") == (1, 2)


def test_seeing_only_a_better_move_is_help_in_every_later_game(table):
    review(table)
    table.page.click("#review-close")
    win_again(table)
    win_again(table)
    assert table.figures("won", "assisted") == (1, 2)


def test_a_win_with_no_detour_shows_its_deal_and_is_no_help(table):
    table.lay(ENDING).press("finish")
    table.press("review")
    assert table.detours() == []
    expect(table.page.locator("#review-text")).to_contain_text("ningún atajo")
    assert table.shows(ENDING)
    table.page.click("#review-close")
    win_again(table)
    assert table.figures("won", "assisted") == (2, 0)


def test_somebody_elses_detours_wait_to_be_asked_for(table):
    table.open(board=str(ENDING), moves=".".join(long_win()))
    assert table.detours() == [1]
    assert not any(game["assisted"] for game in table.stored())
    table.page.click("#detour-next")
    assert table.shows(ENDING.play("JH-F"))
    table.page.click("#review-close")
    table.lay(ENDING).press("finish")
    assert table.figures("won", "assisted") == (0, 1)


def test_closing_it_calls_the_search_off(table):
    record = won_game("klondike")
    table.open("klondike", deal=record.deal).play(*record.moves)
    table.page.evaluate("""() => ["review", "close"].forEach(
        (name) => document.querySelector(`[data-action="${name}"]`).click())""")
    # Par takes longer than the search for detours would.
    table.release_pars().page.wait_for_selector('body:not([data-par="unknown"])')
    expect(table.page.locator("#victory")).to_be_visible()
    assert table.page.locator("[data-detour]").count() == 0
    assert [game["assisted"] for game in table.stored()] == [False]


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: "-".join(map(str, theme.values())))
def test_axe_finds_nothing_in_a_win_under_par_or_in_a_detour(device, theme):
    table = device(PHONE, theme).open()
    table.restore(backup_with({"moves": ".".join(long_win()), "atLeast": 1}))
    table.lay(ENDING).press("finish")
    expect(table.page.locator("#victory")).to_have_attribute("data-feat", "under")
    found = violations(table.page)
    review(table)
    assert found + violations(table.page) == []


def wandering_win():
    """A win of deal 1 with a few careless moves after every ten good ones."""
    position, moves, chance = deal("bakers-dozen", 1), [], random.Random(1)
    while not position.is_won:
        for move in win_from(position)[:10]:
            position, moves = position.play(move), [*moves, move]
        for _ in range(3 if position.moves() else 0):
            move = chance.choice(position.moves())
            if position.is_won or not solve(position.play(move), shorten=False).moves:
                break
            position, moves = position.play(move), [*moves, move]
    return moves


def test_it_steps_through_every_detour_and_they_add_up_to_the_moves_over_par(device):
    table, start, moves = device(PHONE, finds_pars=True), deal("bakers-dozen", 1), wandering_win()
    table.open(deal=1).play(*moves).expect("par", str(length(start)))
    table.press("review")
    steps, over, so_far = table.detours(), len(moves) - length(start), 0
    assert len(steps) > 5
    for number, step in enumerate(steps, 1):
        assert table.shows(start.replay(moves[:step]))
        text = table.page.inner_text("#review-text").replace(" una ", " 1 ")
        so_far += int(re.search(r"costó (\d+) de más", text)[1])
        assert text.endswith(f" {so_far} de esas {over}.")
        expect(table.page.locator("#detour-place")).to_have_text(f"{number} de {len(steps)}")
        table.page.locator("#detour-next").press("Enter")
    assert so_far == over
    table.page.click("#detour-previous")
    assert table.shows(start.replay(moves[: steps[-2]]))
