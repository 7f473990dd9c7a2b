"""A win in Klondike shows its score. tests/client/scores.test.ts has which scores count."""

import pytest
from playwright.sync_api import expect

from tests.examples import ENDING, SCORING, SCORING_WINS


@pytest.mark.quick
def test_the_score_is_on_the_win_in_the_history_and_among_the_records(table):
    victory = table.lay(SCORING).play(*SCORING_WINS["plain"]).page.locator("#victory")
    expect(victory).to_contain_text("80 puntos")
    table.press("restart")
    table.play(*SCORING_WINS["high"])
    expect(victory).to_contain_text("85 puntos")
    expect(table.page.locator("#victory-news")).to_contain_text("punt")
    assert table.reload().figures("best-score") == (85,)
    expect(table.statistics().locator("#history li")).to_contain_text(["85 puntos", "80 puntos"])


def test_a_player_who_hides_the_score_wins_without_it(device):
    table = device(settings={"showScore": False}).lay(SCORING).play(*SCORING_WINS["plain"])
    expect(table.page.locator("#victory")).to_contain_text("8 jugadas")
    expect(table.page.locator("#victory")).not_to_contain_text("punt")


def test_the_other_games_have_no_score(table):
    table.lay(ENDING).press("finish")
    expect(table.page.locator("#victory")).to_contain_text("13 jugadas")
    expect(table.page.locator("#victory")).not_to_contain_text("punt")
    expect(table.statistics()).not_to_contain_text("punt")
