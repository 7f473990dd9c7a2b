"""Solving puzzles on their page."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from docena.analysis import PUZZLE_GAMES, explain_loss, puzzle, puzzle_count, way_to_free
from docena.engine import Verdict, solve
from docena.rules import deal
from tests.browser.auditing import LISTEN, THEMES, violations
from tests.browser.driving import DESKTOP, PHONE, SIDEWAYS
from tests.browser.hosting import OFFLINE_READY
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
from tests.sweeps import sample

BOXES = """() => [...document.querySelectorAll(".table, .slot, .tool-bar .tool")].map(
    (node) => ["x", "width"].map((side) => node.getBoundingClientRect()[side]))
    .concat(document.getElementById("table").clientHeight)"""
OVERFLOW = "(text) => text.scrollHeight - text.clientHeight"


def is_lost(position):
    return solve(position, shorten=False).verdict is Verdict.LOST


@pytest.mark.quick
def test_a_losing_move_is_stopped_with_its_why_and_the_player_goes_on(table):
    it = open_puzzle(table, 1)
    assert table.marked("goal") == [str(it.goal)]
    table.page.evaluate(LISTEN)
    table.drag(it.tempting)
    expect(table.page.locator(".trapped")).to_have_attribute("data-card", str(it.goal))
    expect(table.page.locator("#puzzle-headline")).to_contain_text("ya no podrás liberar")
    assert table.marked("blocker")
    table.read_reason("#puzzle-text")
    assert any("no podrá salir" in heard for heard in table.page.evaluate("heard"))
    table.play(it.moves[0])
    expect(table.notice).to_contain_text("Reintentar")
    assert table.shows(it.position.play(it.tempting))

    # A reload takes the move back, and does not wash it off.
    assert table.reload().shows(it.position)
    table.drag(it.moves[0])
    assert table.reload().shows(it.position.play(it.moves[0]))
    table.drag(*it.moves[1:])
    expect_headline(table, "puzzle.solved")
    table.reload().expect("puzzle", "solved")
    expect_today(table, 1)
    assert table.stored() == []


def test_a_trial_in_a_lost_puzzle_is_not_judged_and_one_tap_leaves_it(device):
    table = device(PHONE)
    number, it = next(
        (number, it)
        for number in count(1)
        if (it := puzzle("bakers-dozen", number)).why.escape.moves
    )
    open_puzzle(table, number)
    table.play(it.tempting).read_reason("#puzzle-text")
    table.press("reason-on")
    for _ in it.why.escape.moves:
        table.press("reason-on")
    assert table.shows(it.position.play(it.tempting, *it.why.escape.moves))
    expect(table.page.locator("#puzzle-text")).to_contain_text("no tiene adónde ir")
    table.expect("puzzle", "stopped")
    table.action("undo").click()
    table.expect("puzzle", "open")
    assert table.shows(it.position)
    assert (table.marked("named"), table.action("reason-on").count()) == ([], 0)
    solve_it(table)


def test_a_move_that_loses_without_trapping_the_goal_names_the_card_that_it_traps(table):
    number, move, why = next(
        (number, move, why)
        for number in count(1)
        for it in [puzzle("bakers-dozen", number)]
        for move in it.position.moves()
        if (why := explain_loss(it.position, move, it.goal)) and why.card != it.goal
    )
    open_puzzle(table, number)
    table.play(move).page.wait_for_selector(".trapped")
    named = table.page.locator('#puzzle-headline [data-role="trapped"]')
    assert [named.get_attribute("data-names")] == table.marked("trapped") == [str(why.card)]
    assert table.marked("goal") == []


def test_quick_moves_that_free_the_goal_are_stopped_at_the_one_that_lost(table):
    def losing_ways(position, goal, depth):
        for move in position.moves():
            after = position.play(move)
            if any(pile[-1:] == (goal,) for pile in after.piles):
                yield from [(move,)] * is_lost(after)
            elif depth > 1:
                yield from ((move, *rest) for rest in losing_ways(after, goal, depth - 1))

    puzzles = ((number, puzzle("bakers-dozen", number)) for number in count(1))
    number, moves = next(
        (number, moves) for number, it in puzzles for moves in losing_ways(it.position, it.goal, 2)
    )
    position = open_puzzle(table, number).position
    table.play(*moves).expect("puzzle", "stopped")
    steps = (position.replay(moves[: step + 1]) for step in range(len(moves)))
    assert table.shows(next(filter(is_lost, steps)))
    expect_today(table, 0)


def test_another_line_is_accepted_and_hints_lead_to_the_goal_from_anywhere(table):
    it = open_puzzle(table, 2)
    aside = next(
        move
        for move in it.position.moves()
        if move != it.moves[0] and way_to_free(it.position.play(move), it.goal)
    )
    table.play(aside)
    for _ in way_to_free(it.position.play(aside), it.goal):
        table.play(table.hint())
    expect_headline(table, "puzzle.solved")


def test_a_move_that_cannot_be_judged_is_neither_a_loss_nor_a_success(device):
    table = device(ignore="404")
    table.page.route("**/engine.*.wasm", lambda route: route.fulfill(status=404))
    it = open_puzzle(table, 1)
    table.play(it.tempting)
    expect(table.notice).to_contain_text("No cuenta como error")
    solve_it(table)
    expect_headline(table, "puzzle.clean")


@pytest.mark.quick
def test_the_solution_plays_and_can_be_paused_stepped_and_tried(table):
    it = open_puzzle(table, 1)
    table.action("watch").click()
    assert table.comes_to_show(it.position.play(it.moves[0]))
    table.action("undo").click()
    expect(table.action("watch")).to_have_text(SPANISH("watch.play"))
    assert table.shows(it.position)
    for _ in it.moves:
        table.page.keyboard.press("y")
    table.expect("puzzle", "shown")
    table.page.keyboard.press("r")
    solve_it(table)
    expect_headline(table, "puzzle.solved")
    expect_today(table, 1)


def test_five_puzzles_make_the_day_and_the_level_follows(table):
    table.open("puzzles")
    met = []
    for _ in range(5):
        met.append(on_table(table))
        solve_it(table)
        table.page.keyboard.press("n")
    assert [it.level for it in met] == [1, 1, 1, 2, 2]
    expect(table.page.locator("#practice-done")).to_contain_text("5 de 5 al primer intento")
    table.page.keyboard.press("Enter")
    table.expect("puzzle", "open")
    assert on_table(table) not in met


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("number=0", f"van del 1 al {puzzle_count('bakers-dozen')}"),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [
                ("game=spanish&number=<b>1", "«<b>1»"),
                ("game=chess&number=3", "«chess»"),
                ("game=klondike", "tiene cartas boca abajo"),
                ("kind=luck", "«luck»"),
                ("game=good-measure&kind=last-gap", "de ese tipo"),
                ("mistake=12", "no está guardada"),
            ]
        ),
    ],
)
def test_a_bad_address_says_what_is_wrong_and_gives_another_puzzle(table, query, cause):
    table.page.goto(f"{table.base}es/puzzles?{query}")
    expect(table.notice).to_contain_text(cause)
    assert on_table(table).level == 1


def test_a_kind_finds_its_game_and_another_language_keeps_the_moves(table):
    it = on_table(table.open("puzzles", kind="last-gap"))
    assert (it.game, it.kind) == ("spanish", "last-gap")
    before = address(table)
    table.play(it.moves[0])
    table.follow(table.dialog("menu").get_by_role("link", name="English"))
    assert table.shows(it.position.play(it.moves[0]))
    assert address(table) == before
    table.action("new").click()
    assert on_table(table).kind == "last-gap"


@pytest.mark.parametrize("size", sample([PHONE, SIDEWAYS, DESKTOP], PHONE))
def test_the_words_fit_and_never_move_the_table(device, size):
    table = device(size)
    it = open_puzzle(table, 1)
    boxes, text = table.page.evaluate(BOXES), table.page.locator("#puzzle-text")
    table.play(it.tempting).page.wait_for_selector(".trapped")
    for _ in range(len(it.why.links) + len(it.why.escape.moves) + 1):
        assert (table.page.evaluate(BOXES), text.evaluate(OVERFLOW)) == (boxes, 0)
        table.press("reason-on")
    table.action("undo").click()
    solve_it(table)
    assert (table.page.evaluate(BOXES), text.evaluate(OVERFLOW)) == (boxes, 0)


def test_a_win_in_klondike_names_the_game_whose_puzzles_it_offers(table):
    table.open("klondike", daily="")
    table.advance(deal("klondike", table.deal_number()))
    table.follow(table.page.get_by_role("button", name="Problemas de Baker's Dozen"))
    assert on_table(table).game == "bakers-dozen"


def test_the_game_leads_to_the_puzzles_and_back_and_fetches_nothing_of_them(table):
    requests = []
    table.page.on("request", lambda request: requests.append(request.url))
    position = table.begin("good-measure")
    assert [url for url in requests if "puzzles" in url] == []
    assert not re.search(r'"puzzle\.', table.page.content())
    table.follow(table.dialog("menu").get_by_role("link", name="Problemas"))
    games = table.stored()
    assert on_table(table).game == "good-measure"
    solve_it(table)
    assert table.stored() == games
    assert table.follow(table.page.get_by_role("link", name="Jugar", exact=True)).shows(position)
    expect(table.statistics()).to_contain_text("1 problema resuelto")


def test_one_visit_to_the_game_makes_every_game_s_puzzles_work_offline(device):
    table = device(service_workers="allow", ignore="ERR_INTERNET_DISCONNECTED").open()
    table.page.evaluate(OFFLINE_READY)
    table.page.context.set_offline(True)
    for game in PUZZLE_GAMES:
        slip(table, open_puzzle(table, puzzle_count(game), game).tempting)
        solve_it(table)


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing_in_any_stage(device, theme):
    table = device(PHONE, theme)
    it = open_puzzle(table, 1)
    table.play(it.tempting).page.wait_for_selector(".trapped")
    found = violations(table.page)
    table.action("undo").click()
    solve_it(table)
    found += violations(table.page)
    for dialog in ("menu", "settings", "keys", "practice-done"):
        table.page.evaluate("(id) => document.getElementById(id).showModal()", dialog)
        found += violations(table.page)
        table.page.keyboard.press("Escape")
    assert found == []


@pytest.mark.parametrize("game", ["bakers-dozen", "spanish", "good-measure"])
def test_the_reasons_of_the_first_puzzles_fit_a_small_phone(device, game):
    table, cut = device(PHONE), []
    text = table.page.locator("#puzzle-text")
    for number in range(1, 13):
        it = open_puzzle(table, number, game)
        table.play(it.tempting).page.wait_for_selector(".trapped")
        for _ in it.why.links:
            cut += [text.inner_text()] * bool(text.evaluate(OVERFLOW))
            table.press("reason-on")
    assert cut == []
