"""Hints, verdicts, dead ends, the review, the solution and the tutorial, on the real page."""

import json

import pytest
from playwright.sync_api import expect

from docena.analysis import grade
from docena.engine import Verdict, solve
from docena.rules import GAMES, deal, read_board
from docena.site.lesson import lesson
from tests.browser.driving import NEXT_FRAME, PHONE
from tests.cli.running import docena
from tests.examples import ENDING, STUCK, board, lost_game, rows, won_game
from tests.sweeps import sample

# Holds every answer from the Worker until the test lets them through.
DELAY_ANSWERS = """
window.held = [];
window.Worker = class extends Worker {
    set onmessage(listener) {
        super.onmessage = (event) => held ? held.push(() => listener(event)) : listener(event);
    }
};
window.release = () => { const all = held; held = null; all.forEach((go) => go()); };
"""

# Answers as the Worker does when time runs out.
NEVER_DECIDE = """
window.Worker = class {
    postMessage({ id, job }) {
        const data = { id, result: { verdict: "unknown" } };
        if (job?.bytes) setTimeout(() => this.onmessage({ data }));
    }
};
"""


def play_lost_game(table, game="bakers-dozen"):
    record, losing = lost_game(game)
    table.open(game, deal=record.deal).play(*record.moves)
    table.expect("verdict", "lost")
    return list(record.positions()), record.moves, losing


@pytest.mark.parametrize("game", ["bakers-dozen", "klondike-3"])
def test_hints_alone_win_and_the_game_counts_as_assisted(table, game):
    position = won_game(game).start
    table.open(game, "en", deal=won_game(game).deal)
    while not position.is_won:
        table.page.keyboard.press("h")
        table.page.wait_for_selector("body[data-hint]")
        move = table.body.get_attribute("data-hint")
        table.drag(move)
        assert table.body.get_attribute("data-hint") is None
        position = position.play(move)
    expect(table.page.locator("#victory")).to_contain_text("assisted")


def test_an_answer_that_arrives_after_a_move_is_dropped(table):
    record, losing = lost_game("bakers-dozen")
    before = list(record.positions())[losing - 1]
    table.page.add_init_script(DELAY_ANSWERS)
    table.lay(before).press("hint")
    while table.page.evaluate("held.length") < 2:
        table.page.wait_for_timeout(20)
    table.expect("verdict", "thinking")
    table.drag(record.moves[losing - 1])
    table.page.evaluate("release()")
    table.expect("verdict", "lost")
    assert table.body.get_attribute("data-hint") is None


@pytest.mark.quick
def test_in_a_lost_position_the_hint_offers_the_way_back(table):
    positions, _, losing = play_lost_game(table)
    expect(table.notice).to_have_text("")
    table.press("hint")
    expect(table.notice).to_contain_text("Ya no puedes ganar")
    table.press("rewind")
    assert table.shows(positions[losing - 1])
    table.press("check")
    expect(table.notice).to_contain_text("aún puedes ganar")


def test_a_deal_that_never_could_be_won_says_so(table):
    row = next(r for r in rows("bakers-dozen") if r["kind"] == "just-lost")
    table.lay(read_board(row["board"])).press("check")
    expect(table.notice).to_contain_text("no tenía solución")
    assert table.action("rewind").count() == 0


def test_a_search_that_runs_out_says_that_it_does_not_know(table):
    table.page.add_init_script(NEVER_DECIDE)
    table.lay(ENDING, "en").expect("verdict", "unknown")
    table.press("check")
    expect(table.notice).to_contain_text("Not known")
    assert table.hint() in ENDING.moves()
    expect(table.notice).to_contain_text("Try this")


def test_the_verdict_can_always_be_shown(device):
    table = device(settings={"showVerdict": True})
    record, losing = lost_game("bakers-dozen")
    table.open(deal=record.deal)
    expect(table.action("check")).to_have_text("Puedes ganar")
    table.drag(*record.moves[:losing])
    expect(table.action("check")).to_have_text("Perdida")
    expect(table.action("rewind")).to_have_text("Reintentar (1 jugada atrás)")


def test_a_learner_is_warned_before_a_losing_move(device):
    record, losing = lost_game("bakers-dozen")
    before, move = list(record.positions())[losing - 1], record.moves[losing - 1]
    table = device(settings={"warn": True}).lay(before)
    # The moves are weighed in the background; until then the warning comes just after.
    for _ in range(50):
        table.page.wait_for_timeout(200)
        table.drag(move)
        if table.shows(before):
            break
        table.press("rewind")
    expect(table.notice).to_contain_text("Cuidado")
    table.choose("Mover de todos modos")
    assert table.shows(before.play(move))


def test_no_moves_left_offers_undo_restart_and_a_new_game(table):
    table.lay(STUCK).expect("status", "stuck")
    expect(table.notice).to_contain_text("No quedan jugadas")
    start = board("9TJJ", "JH QH KH TH", "JC QC KC", "QD KD", "QS KS")
    table.lay(start).drag("TH-F")
    table.expect("status", "stuck")
    expect(table.notice.get_by_role("button", name="Nueva partida")).to_be_visible()


def test_pointless_shuffling_is_a_dead_end(table):
    start = board("9999", "TH TC TD TS KH QH JH", "JC JD JS QD QS KC KD KS QC")
    assert start.moves()
    table.lay(start).expect("status", "stuck")
    expect(table.notice).to_contain_text("No quedan jugadas útiles")


def test_the_command_line_reviews_a_game_downloaded_from_the_page(device):
    table = device(permissions=["clipboard-write"])
    _, moves, losing = play_lost_game(table)
    with table.page.expect_download() as download:
        table.press("download")
    review = json.loads(docena("review", download.value.path(), "--json").out)
    assert (review["played"], review["losing_move"]) == (len(moves), losing)


@pytest.mark.quick
def test_a_link_with_moves_opens_the_review_and_counts_no_win(table):
    record = won_game("spanish")
    table.page.goto(table.base + record.link("en")[1:])
    text = table.ready().page.locator("#review-text")
    expect(text).to_contain_text(f"Won in {len(record.moves)} moves")
    table.page.click("#review-close")
    assert table.figures("played") == (0,)


@pytest.mark.quick
def test_the_solution_can_be_paused_stepped_and_watched_to_the_end(table):
    table.lay(ENDING).press("watch")
    table.page.click("#watch-toggle")
    home = table.page.locator('[data-pile="F"]')
    before = home.count()
    table.page.click("#watch-step")
    expect(home).to_have_count(before + 1)
    table.page.select_option("#watch-speed", "5")
    table.page.click("#watch-toggle")
    expect(home).to_have_count(52)
    expect(table.page.locator("#watch-text")).to_contain_text("Esa es la solución")


@pytest.mark.parametrize("chosen", sample(["easy", "medium", "hard"], "easy"))
def test_new_games_are_winnable_and_of_the_chosen_grade(device, chosen):
    table = device(settings={"grade": chosen}).open()
    table.page.wait_for_function(
        f"() => localStorage['docena.next bakers-dozen {chosen}']?.[1] > 0"
    )
    for _ in range(5):
        table.press("new")
        start = deal("bakers-dozen", table.deal_number())
        assert table.shows(start)
        assert (solve(start).verdict, grade(start)) == (Verdict.WINNABLE, chosen)


@pytest.mark.parametrize("game", sample(GAMES, "bakers-dozen", "klondike"))
@pytest.mark.quick
def test_the_tutorial_is_offered_once_and_gives_the_game_back(device, game):
    table = device(PHONE, {"offeredTutorial": False}).open(game)
    own = table.slots()
    table.choose("Aprende a jugar")
    table.page.evaluate(NEXT_FRAME)
    area = table.page.locator("#table").bounding_box()
    for _, move in lesson(game)["steps"]:
        table.drag(move)
        assert table.page.locator("#table").bounding_box() == area
    table.page.click("#tutorial-done")
    assert table.slots() == own
    expect(table.reload().notice).to_have_text("")
    assert len(table.stored()) == 1
