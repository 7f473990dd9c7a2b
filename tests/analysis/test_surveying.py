import json
from pathlib import Path

import pytest

from docena.analysis import Tally, published_survey, survey
from docena.analysis.surveying import wilson_interval
from docena.engine import solve
from docena.rules import deal


def test_wilson_interval_on_known_values():
    # Worked out by solving the score test's quadratic.
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=5e-5)


def test_the_interval_allows_for_undecided_deals_going_either_way():
    tally = Tally("spanish", winnable=700, lost=200, unknown=100)
    assert tally.share == 0.7
    assert tally.interval == (wilson_interval(700, 1000)[0], wilson_interval(800, 1000)[1])


def test_a_survey_counts_each_deal_once_on_any_number_of_cores_and_when_resumed():
    empty = Tally("good-measure", first=11, timeout=None, nodes=40)
    verdicts = {n: solve(deal(empty.game, n), None, nodes=40).verdict for n in range(11, 101)}
    part, *_, whole = survey(empty, 90)
    counts = [list(verdicts.values()).count(name) for name in ("winnable", "lost", "unknown")]
    assert [whole.winnable, whole.lost, whole.unknown] == counts
    assert whole.undecided == tuple(n for n in verdicts if verdicts[n] == "unknown")
    assert list(survey(Tally.from_json(part.to_json()), 90, jobs=2))[-1] == whole


@pytest.mark.parametrize(
    "change",
    [{"version": 2}, {"format": "x"}, {"lost": -1}, {"lost": "1"}, {"deals": 9}, {"undecided": 3}],
)
def test_a_damaged_or_newer_tally_is_refused(change):
    saved = json.loads(Tally("spanish", winnable=3).to_json())
    with pytest.raises(ValueError, match="not a survey"):
        Tally.from_json(json.dumps(saved | change))


@pytest.mark.parametrize("game", ["bakers-dozen", "spanish", "good-measure"])
def test_the_manual_gives_the_published_survey(game):
    tally = published_survey(game)
    assert (tally.game, tally.deals >= 100_000) == (game, True)
    row = f"| {tally.winnable:,} | {tally.lost:,} | {tally.unknown} | {tally.share:.2%} |"
    assert row in (Path(__file__).parents[2] / "docs/deals.md").read_text(encoding="utf-8")
