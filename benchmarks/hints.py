"""What hints say, and the taps that they take: `python -m benchmarks.hints [DEALS]`."""

from __future__ import annotations

import json
import statistics
import sys
from collections import Counter
from dataclasses import asdict
from itertools import count, groupby, islice

from builder.node import node
from docena.engine import Verdict, solve
from docena.rules import GAMES, deal


def _hints(game: str, deals: int) -> list[list[dict[str, str]]]:
    """The hints that win each of the first winnable deals."""
    row = asdict(GAMES[game]) | {"code": list(GAMES).index(game)}
    jobs = (
        {"task": "hints", "game": row, "start": number}
        for number in count(1)
        if solve(deal(game, number), None, nodes=200_000, shorten=False).verdict == Verdict.WINNABLE
    )
    asked = json.dumps(list(islice(jobs, deals)))
    return list(json.loads(node("tests/client/coach_games.ts", stdin=asked)))


def _shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {n / counts.total():.1%}" for name, n in counts.most_common())


def main() -> None:
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    for game in (name for name, rules in GAMES.items() if not rules.draw):
        games = _hints(game, deals)
        hints = [hint for given in games for hint in given]
        goals = [
            len(list(moves))
            for given in games
            for goal, moves in groupby(hint.get("goal") for hint in given)
            if goal
        ]
        print(f"{game}: {len(hints)} hints, {1 + len(goals) / len(hints):.2f} taps a move")
        print(
            f"  {len(goals) / deals:.1f} goals a game, "
            f"of {statistics.median(goals):.0f} moves at the median and {max(goals)} at most"
        )
        print("  reasons:", _shares(Counter(hint.get("kind", "only its safety") for hint in hints)))
        print("  home:", _shares(Counter(hint["safety"] for hint in hints if "safety" in hint)))


if __name__ == "__main__":
    main()
