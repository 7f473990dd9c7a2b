"""Writes the daily deals of any game that has none yet: `python -m builder.daily_deals`.

It never rewrites a schedule, because a date's deal is the same in every release.
"""

from __future__ import annotations

import textwrap

from builder.paths import ROOT
from docena.analysis.daily import CANDIDATES_A_DAY, FIRST_DAY
from docena.engine import Verdict, solve
from docena.rules import GAMES, deal

DAYS = (FIRST_DAY.replace(year=FIRST_DAY.year + 30) - FIRST_DAY).days
# A small budget first, so that the coach also finds the day's win at once on a phone.
BUDGETS = (20_000, 2_000_000)


def first_winnable(game: str, candidate: int) -> int:
    for nodes in BUDGETS:
        for digit in range(CANDIDATES_A_DAY):
            position = deal(game, candidate + digit)
            if solve(position, None, nodes=nodes, shorten=False).verdict == Verdict.WINNABLE:
                return digit
    raise RuntimeError(f"no deal of {game} from {candidate} was proved winnable")


def main() -> None:
    for code, game in enumerate(GAMES):
        file = ROOT / f"src/docena/analysis/days/{game}.txt"
        if not file.exists():
            base = 1_000_000 * (code + 1)
            digits = (first_winnable(game, base + CANDIDATES_A_DAY * day) for day in range(DAYS))
            lines = [str(base), *textwrap.wrap("".join(map(str, digits)), 100)]
            file.write_text("\n".join(lines) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
