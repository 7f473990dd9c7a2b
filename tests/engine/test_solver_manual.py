"""What the solver's pages in the manual show and count is so."""

import re
from collections import Counter

import pytest

from builder.paths import ROOT
from docena import GAMES, Verdict, read_board, solve
from tests.examples import rows

PAGE = ROOT / "docs/solver.md"


@pytest.mark.parametrize(
    ("page", "folders"),
    [
        ("solver.md", ["engine/open", "tests/engine"]),
        ("klondike-solver.md", ["engine/klondike", "tests/engine"]),
        ("shortest.md", ["engine/open/shortest", "engine/klondike/shortest"]),
        ("why.md", []),
        ("coach.md", []),
    ],
)
def test_the_files_named_for_arguments_and_tests_exist(page, folders):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    named = set(re.findall(r"`([\w/]+\.(?:c|h|py))`", text))
    places = [ROOT / folder for folder in [".", *folders]]
    assert named
    assert {name for name in named if not any((at / name).exists() for at in places)} == set()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_confirmed_losses_are_counted_rightly(game):
    losses = Counter(
        "solvitaire" if "solvitaire" in row["by"] else " ".join(row["by"])
        for row in rows(game)
        if solve(read_board(row["board"], game), None, shorten=False).verdict is Verdict.LOST
    )
    counts = [losses.total(), losses["solvitaire"], losses["prototype"], losses[""]]
    assert f"| {' | '.join(map(str, counts))} |" in PAGE.read_text(encoding="utf-8")
