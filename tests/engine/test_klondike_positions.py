"""The Klondike search against verdicts that Solvitaire reached."""

import json
from pathlib import Path

import pytest

from docena.engine.solver import Verdict, solve
from docena.rules import read_board

POSITIONS = Path(__file__).parents[1] / "data" / "positions"


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_every_position_is_decided_and_agrees_with_any_known_verdict(game):
    verdicts = set()
    for line in (POSITIONS / f"{game}.jsonl").read_text().splitlines():
        row = json.loads(line)
        verdict = solve(read_board(row["board"], game), None, nodes=2_000_000).verdict
        assert row["verdict"] in (verdict, None), row["id"]
        verdicts.add(verdict)
    assert verdicts == {Verdict.WINNABLE, Verdict.LOST}
