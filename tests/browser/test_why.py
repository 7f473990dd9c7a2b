"""Why a game was lost, and "Try again", on the real page."""

import json

import pytest
from playwright.sync_api import expect

from docena.analysis import explain_loss
from docena.rules import Record, deal
from tests.browser.driving import PHONE
from tests.cli.running import docena
from tests.examples import board, losses

# Answers as the Worker does when it proves no reason.
NO_REASON = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
        if (!order.job?.losing) postMessage.call(this, order);
        else setTimeout(() => this.onmessage({ data: { id: order.id, result: null } }));
    };
}"""

# 5C took the last free six. 4D and then 5D would have freed the 6C.
ROW, BEFORE, MOVE = next(loss for loss in losses() if loss[0]["deal"] == 500029)
# A dead end.
STUCK_ROW = next(row for row, _, _ in losses() if row["deal"] == 500013)


def lose(table, row=ROW):
    table.open(row["game"], deal=row["deal"]).play(*row["moves"]).expect("verdict", "lost")
    return table


def ask_why(table):
    table.press("check")
    table.choose("¿Por qué?")
    table.page.wait_for_selector("[data-saving]")
    return table


def saving_moves(table):
    read = "(all) => all.map((one) => one.dataset.saving)"
    return table.page.locator("[data-saving]").evaluate_all(read)


@pytest.mark.quick
def test_the_review_shows_the_trap_in_the_commands_words_and_plays_the_way(device):
    table = ask_why(lose(device(PHONE)))
    link = "http://localhost" + Record(deal(ROW["game"], 500029), ROW["moves"], 500029).link()
    answer = json.loads(docena("review", link, "--json", "--lang", "es").out)
    area = table.page.locator("#table").bounding_box()
    assert table.marked("named") == sorted(answer["chain"][:3])
    assert table.page.locator(".arrow path").count() == 2
    pages = [text.split("necesaria ")[1] for text in table.read_reason("#review-text")]
    assert (len(pages), " ".join(pages)) == (2, answer["why"])
    assert table.marked("named") == sorted(answer["chain"][2:])
    assert table.shows(BEFORE.play(MOVE))
    marks = [table.marked(mark) for mark in ("trapped", "blocker", "mistake")]
    assert marks == [["6C"], ["4D", "5D"], ["5C"]]
    assert saving_moves(table) == [way[0] for way in answer["ways"]]
    lesson = table.page.locator("#review-text a").get_attribute("href")
    expect(table.page.locator(lesson)).to_contain_text("Tapar una carta necesaria")

    table.page.click("[data-saving]")
    expect(table.page.locator("#review-caption")).to_contain_text("y aún puedes ganar")
    assert table.shows(BEFORE.replay(answer["ways"][0]))
    assert (table.marked("goal"), table.marked("trapped")) == (["6C"], [])
    assert table.page.locator("#table").bounding_box() == area
    table.page.click("#review-forward")
    assert (table.shows(BEFORE.play(MOVE)), table.marked("trapped")) == (True, ["6C"])


def test_the_obvious_escape_fails_and_leaves_the_game_as_it_was(device):
    table = ask_why(lose(device(PHONE)))
    after, text = BEFORE.play(MOVE), table.page.locator("#review-text")
    [move], games = explain_loss(BEFORE, MOVE).escape.moves, table.stored()
    table.drag(move)
    assert table.shows(after)
    table.page.click("#notice-close")
    table.read_reason("#review-text")
    table.press("reason-on")
    expect(text).to_contain_text("¿Y si destapas el 6 de picas")
    assert table.marked("hinted") == [str(move.card)]
    table.drag(move)
    expect(text).to_contain_text("no tiene adónde ir: no hay ningún 6 libre")
    assert table.shows(after.play(move))

    # Any other move may be tried, and the timeline takes the trial back.
    table.press("reason-back")
    other = next(one for one in after.moves() if one.card != move.card)
    table.play(other)
    expect(text).to_contain_text("Mueve lo que quieras")
    assert table.shows(after.play(other))
    table.page.click("#review-back")
    assert (table.shows(BEFORE), table.page.locator(".arrow path").count()) == (True, 0)
    table.press("reason-back")
    assert (table.shows(after), table.marked("trapped")) == (True, ["6C"])
    table.page.click("#review-close")
    assert table.shows(after)
    assert [game["moves"] for game in table.stored()] == [game["moves"] for game in games]


def test_the_reason_waits_for_the_player_and_a_way_stops_when_the_review_closes(device):
    table = device(reduced_motion="no-preference")
    table.page.clock.install()
    ask_why(lose(table)).page.clock.run_for(60_000)
    expect(table.page.locator(".reason-steps")).to_contain_text("1 de 2")
    expect(table.page.locator("#review-caption")).to_be_empty()
    table.page.click("[data-saving]")
    expect(table.page.locator("#review-caption")).to_contain_text("Mejor así")
    table.page.click("#review-close")
    table.page.clock.run_for(20_000)
    assert (table.shows(BEFORE.play(MOVE)), table.marked("goal")) == (True, [])


@pytest.mark.quick
def test_trying_again_goes_on_until_the_card_is_free(table):
    ask_why(lose(table)).retry()
    expect(table.notice).to_contain_text("Intenta liberar el 6 de tréboles")
    assert (table.shows(BEFORE), table.marked("goal")) == (True, ["6C"])
    table.play(MOVE).choose("Reintentar")
    first, last = explain_loss(BEFORE, MOVE).moves
    table.play(first)
    expect(table.notice).to_contain_text("falta liberar el 6 de tréboles")
    table.press("pause")
    table.page.click("#resume")
    expect(table.notice).to_contain_text("falta liberar")
    table.play(last)
    expect(table.notice).to_contain_text("¡Bien! Liberaste el 6 de tréboles")
    assert table.marked("goal") == []


def test_a_second_try_outlasts_a_reload_a_review_and_undo_but_not_a_restart(table):
    ask_why(lose(table)).retry().press("undo")
    assert table.marked("goal") == []
    table.press("redo")
    table.reload().press("review")
    table.page.click("#review-close")
    expect(table.notice).to_contain_text("Intenta liberar el 6 de tréboles")
    table.play(MOVE)
    expect(table.notice).to_contain_text("Así también pierdes")
    table.action("restart").click()
    table.play(*ROW["moves"][:-1])
    assert (table.shows(BEFORE), table.marked("goal")) == (True, [])


def test_a_loss_that_is_rewound_is_a_mistake_in_the_statistics(table):
    lose(table, STUCK_ROW).press("rewind")
    expect(table.dialog("statistics").locator("#mistakes")).to_contain_text("Enterrar una carta")


def test_the_statistics_give_away_no_game_that_is_under_way_without_help(table):
    # This one is no dead end, so the player is not told.
    lose(table, next(row for row, _, _ in losses() if row["deal"] == 500001)).press("restart")
    mistakes = table.dialog("statistics").locator("#mistakes")
    expect(mistakes).to_have_attribute("aria-busy", "false")
    assert any("last-host" in str(note) for note in table.stored("records"))
    expect(mistakes).to_be_empty()


def test_a_dead_end_leads_to_the_review_and_its_mistake_is_kept_once(table):
    lose(table, STUCK_ROW).expect("status", "stuck")
    table.choose("¿Por qué?")
    for _ in range(2):
        expect(table.page.locator("#review-text")).to_contain_text("Enterrar una carta")
        table.page.click("#review-close")
        table.press("review")
    expect(table.statistics().locator("#mistakes")).to_contain_text("Te pasó 1 vez")


def test_somebody_elses_loss_is_explained_and_not_kept(table):
    table.open(deal=ROW["deal"], moves=".".join(ROW["moves"]))
    expect(table.page.locator("#review-text")).to_contain_text("el último 6 libre")
    assert table.stored("records") == []


def test_with_no_reason_the_review_says_so_and_praises_no_shuffle(table):
    table.page.add_init_script(NO_REASON)
    before = board("9999", "KH TD QH JS", "KC TH QC", "KD TS JH", "KS QS QD TC JD JC")
    table.lay(before).play("JC-2").expect("status", "stuck")
    table.choose("¿Por qué?")
    expect(table.page.locator("#review-text")).to_contain_text("no encontró un motivo sencillo")
    assert (table.shows(before), saving_moves(table)) == (True, ["JH-2"])
    table.retry().play("JS-2")
    expect(table.notice).to_contain_text("falta la jugada clave")
    table.play("JH-1")
    expect(table.notice).to_contain_text("¡Bien!")
