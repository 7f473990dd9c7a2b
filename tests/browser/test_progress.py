"""The page of progress, the totals, and counting afresh. Its rule is in improvement.test.ts."""

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import THEMES, violations
from tests.browser.driving import PHONE
from tests.browser.histories import LOSSES, backup_of, improving_player, lost, won
from tests.browser.legibility import faults_in, reader
from tests.browser.puzzling import address
from tests.examples import ENDING, losses


def progress(table):
    """That page, once every lost game is searched."""
    dialog = table.statistics()
    dialog.get_by_role("radio", name="Tu progreso").check()
    dialog.locator("#mistakes[aria-busy=false]").wait_for(state="attached")
    return dialog


def columns(dialog, chart):
    return [" ".join(text.split()) for text in dialog.locator(f".{chart} li").all_inner_texts()]


@pytest.mark.quick
def test_an_improving_player_sees_how_much_and_what_to_practise(device):
    table = device(PHONE).open()
    table.restore(improving_player())
    dialog = progress(table)
    verdict = dialog.locator("#progress-verdict")
    expect(verdict).to_contain_text("antes, el 30 %; ahora, el 80 %")
    expect(verdict).to_contain_text("antes te sobraban 12 jugadas; ahora, 4")
    assert columns(dialog, "wins") == ["20 %", "30 %", "40 %", "70 %", "80 %", "90 %"]
    assert columns(dialog, "over-par") == ["+16", "+9", "+7", "+6", "+3", "+2"]
    times = zip(columns(dialog, "last-host"), columns(dialog, "burying"), strict=True)
    assert [int(one) + int(other) for one, other in times] == [8, 7, 6, 3, 2, 1]
    expect(dialog.locator("#puzzle-level")).to_have_text("Estás en el nivel 1 de 5")
    table.follow(dialog.locator("#progress-advice a"))
    assert address(table)["kind"] == "last-host"


def test_it_claims_nothing_from_a_few_games_or_from_steady_play(table):
    games = [won(n, 4) if n % 2 else lost(n, LOSSES[n % 8]) for n in range(40)]
    table.open().restore(backup_of(games[:7]))
    dialog = progress(table)
    expect(dialog.locator("#progress-verdict")).to_contain_text("Termina 13 partidas más")
    expect(dialog.locator(".chart, #progress-advice")).to_have_count(0)
    table.page.keyboard.press("Escape")
    table.restore(backup_of(games))
    expect(progress(table).locator("#progress-verdict")).to_contain_text("Aún no hay una mejora")


def test_the_totals_add_up_every_game_with_its_time(table):
    other = next(row for row, _, _ in losses() if row["game"] == "good-measure")
    table.open().restore(backup_of([*(won(n) for n in range(12)), lost(12, other)]))
    dialog = table.statistics()
    figure = dialog.locator('[data-figure="total-time"]')
    expect(figure).to_have_text("1 h 0 min")
    dialog.locator("select").select_option(label="Todos los juegos")
    expect(figure).to_have_text("1 h 5 min")
    expect(dialog.locator('[data-figure="mean-time"]')).to_have_text("5:00")
    expect(dialog.locator('[data-figure="played"]')).to_have_text("13")
    expect(dialog.locator('[data-totals="good-measure"]')).to_contain_text("Ganaste 0 de 1")


def test_counting_afresh_deletes_nothing_and_can_be_taken_back(table):
    table.open().restore(backup_of([won(0), won(1), lost(2, LOSSES[0])]))
    dialog = table.statistics()
    expect(dialog.locator("[data-mistake]")).to_have_count(1)
    dialog.locator("#count-afresh").click()
    expect(dialog.locator("#count-all")).to_be_in_viewport()
    expect(dialog.locator("[data-mistake]")).to_have_count(0)
    expect(dialog.locator("#history li")).to_have_count(3)
    table.lay(ENDING).press("finish")
    table.page.locator("#victory-onward button").first.wait_for()
    expect(table.page.locator("#victory-news")).to_have_text("")
    assert table.figures("played", "won", "streak") == (1, 1, 1)
    assert table.back_up()["settings"]["countFrom"] > 0
    table.reload().statistics().locator("#count-all").click()
    expect(dialog.locator('[data-figure="played"]')).to_have_text("4")
    expect(dialog.locator("[data-mistake]")).to_have_count(1)


@pytest.mark.parametrize("text_px", [16, 32])
def test_every_page_can_be_read_on_the_narrowest_phone(device, text_px):
    table = reader(device, (320, 568), text_px).open()
    table.restore(improving_player())
    dialog = progress(table)
    faults = faults_in(table, "#statistics")
    dialog.locator("select").select_option("")
    dialog.locator("#count-afresh").click()
    dialog.locator("#count-all").wait_for()
    assert faults + faults_in(table, "#statistics") == []


@pytest.mark.parametrize("theme", THEMES[:2])
def test_axe_finds_nothing_in_the_charts(device, theme):
    table = device(PHONE, theme).open()
    table.restore(improving_player())
    progress(table)
    assert violations(table.page) == []


def test_a_mistake_that_is_no_longer_made_needs_no_practice(table):
    table.open().restore(improving_player())
    table.restore(backup_of([won(n, 2) for n in range(60, 75)]))
    dialog = progress(table)
    expect(dialog.locator("#progress-verdict")).to_have_attribute("data-progress", "better")
    expect(dialog.locator("#progress-advice")).to_have_count(0)
