"""Rewrites the graded deals that ship with the page: `python -m builder.starter_deals`."""

from __future__ import annotations

import json
from itertools import count

from builder.paths import ROOT
from docena.analysis.grades import GRADES, grade
from docena.engine import Verdict, solve
from docena.rules import GAMES, deal

DEALS_A_GRADE = 40
NODES = 20_000


def find_starters(game: str, first: int) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {name: [] for name in GRADES}
    numbers = count(first)
    while any(len(deals) < DEALS_A_GRADE for deals in found.values()):
        number = next(numbers)
        position = deal(game, number)
        if solve(position, None, nodes=NODES, shorten=False).verdict == Verdict.WINNABLE:
            found[grade(position)].append(number)
    return {name: deals[:DEALS_A_GRADE] for name, deals in found.items()}


def main() -> None:
    # Each game has its own numbers, because some games deal the same cards.
    lines = [
        f'"{game}": {json.dumps(find_starters(game, 10_000 * place))}'
        for place, game in enumerate(GAMES, 1)
    ]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    (ROOT / "src/docena/analysis/starters.json").write_text(text, encoding="ascii")


if __name__ == "__main__":
    main()
