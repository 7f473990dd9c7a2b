"""The solver page's drafts, edited at random."""

import json
import random
from dataclasses import asdict

from builder.node import node
from docena.rules import GAMES, read_board


def test_a_full_draft_is_always_a_legal_board_that_is_read_as_written():
    chance = random.Random(1)
    asked = {
        "games": [asdict(game) for game in GAMES.values()],
        "rolls": [chance.randrange(10_000) for _ in range(40_000)],
    }
    results = json.loads(node("tests/client/run_drafts.ts", stdin=json.dumps(asked)))
    assert len(results) > 200
    for result in results:
        assert str(read_board(result["board"], result["game"])) == result["board"]
        assert result["again"] == result["board"]
