"""The Klondike search against verdicts that Solvitaire reached."""

import json
from pathlib import Path

import pytest

from docena.engine.solver import Verdict, solve
from docena.rules import read_board

POSITIONS = Path(__file__).parents[1] / "data" / "positions"


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_known_verdicts_are_reproduced(game):
    rows = [json.loads(line) for line in (POSITIONS / f"{game}.jsonl").read_text().splitlines()]
    known = {row["id"]: row for row in rows if row["verdict"]}
    found = {
        name: solve(read_board(row["board"], game), None, nodes=20_000_000).verdict
        for name, row in known.items()
    }
    assert found == {name: row["verdict"] for name, row in known.items()}
    assert {Verdict.WINNABLE, Verdict.LOST} == set(found.values())
