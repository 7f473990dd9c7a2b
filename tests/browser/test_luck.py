"""Klondike's hints and review go by what the player could see."""

import re

import pytest
from playwright.sync_api import expect

from docena import View, advise, deal
from docena.analysis import review
from docena.rules import DRAW
from tests.browser.auditing import violations
from tests.browser.driving import PHONE
from tests.browser.test_learning import SPANISH, mistakes
from tests.examples import bad_luck, seen_mistake


def play(table, record):
    table.open(record.start.game.name, deal=record.deal).play(*record.moves)
    return table.page.locator("#review-text")


@pytest.mark.quick
def test_a_mistake_is_shown_with_its_cost_and_the_better_move_is_played(device):
    table, record = device(PHONE), seen_mistake()
    found = review(record)
    worst = max(found.mistakes, key=lambda mistake: mistake.before - mistake.after)
    before = record.start.replay(record.moves[: worst.move - 1])
    text = play(table, record)
    table.press("review")
    expect(text).to_contain_text(f"La jugada {worst.move} bajó tu probabilidad del")
    expect(table.page.locator("#review-chance")).to_contain_text(str(round(100 * worst.before)))
    expect(table.page.locator("#review-chart .fall")).to_have_count(len(found.mistakes))
    assert table.shows(before)
    assert violations(table.page) == []
    blamed = record.moves[worst.move - 1]
    spoken = table.page.locator("#review-step").get_attribute("aria-valuetext")
    assert SPANISH(f"card.suit.{blamed.card.suit}") in spoken
    assert SPANISH(f"card.rank.{str(blamed)[0]}") in spoken
    assert table.page.locator(text.locator("a").get_attribute("href")).count() == 1

    table.page.click("[data-better]")
    table.page.click("#review-forward")  # This stops the moves that play by themselves.
    place = table.page.locator("#review-place")
    expect(place).to_contain_text("Otra forma")
    played = int(re.search(r"\d+", place.inner_text())[0]) - 1
    assert played > 0
    assert table.shows(before.replay(worst.better[:played]))
    table.page.locator("#review-step").fill(str(len(record.moves)))
    expect(text).to_contain_text(
        f"Viendo todas las cartas, se perdió en la jugada {found.losing_move}"
    )
    table.page.click("#review-mistake")
    table.retry()
    assert table.shows(before)
    assert table.stored()[0]["assisted"]


def test_a_loss_with_no_mistake_is_bad_luck(table):
    record = bad_luck()
    text = play(table, record)
    table.press("review")
    expect(text).to_contain_text("Jugaste bien; fue mala suerte")
    expect(table.page.locator("#review-footnote")).to_contain_text(f"jugada {len(record.moves)}")
    expect(table.page.locator("#review-chart .area")).to_have_count(1)
    expect(table.page.locator("#review-chart .fall")).to_have_count(0)
    table.retry()
    assert table.shows(record.start.replay(record.moves[:-1]))
    expect(table.notice).to_contain_text("donde aún se podía ganar")


def test_the_review_of_a_game_that_goes_on_gives_its_chance_and_is_no_help(table):
    table.open("klondike", deal=1).drag("D")
    table.press("review")
    expect(table.page.locator("#review-text")).to_contain_text("Ningún error")
    assert not table.stored()[0].get("assisted")


def test_the_statistics_count_the_mistakes_of_a_game_that_was_never_reviewed(table):
    record = seen_mistake()
    play(table, record)
    table.press("new")
    kinds = {mistake.kind for mistake in review(record).mistakes}
    names = {row.partition("\n")[0] for row in mistakes(table)}
    assert names == {SPANISH(f"mistake.{kind}") for kind in kinds}
    table.page.locator("#mistakes a").first.click()
    expect(table.page.locator(".pitfall:target")).to_be_in_viewport()


def test_draws_are_one_hint_that_names_the_card_and_one_tap_makes_them(table):
    position = deal("klondike", 880002)
    table.open("klondike", deal=880002).play(*[DRAW] * 25)
    while (moves := advise(View.of(position)).moves)[:2] != (DRAW, DRAW):
        table.play(*moves)
        position = position.replay(moves)
    draws = next(at for at, move in enumerate(moves) if move != DRAW)
    table.press("hint")
    expect(table.notice).to_contain_text(f"Roba {draws} veces, hasta")
    expect(table.notice.locator("[data-names]")).to_have_attribute(
        "data-names", str(moves[draws].card)
    )
    table.choose("Robar")
    table.comes_to_show(position.replay(moves[:draws]))
