"""Adds puzzles until each open game has enough: `python -m builder.puzzles [GAME] [--total N]`.

It only appends, because a puzzle's number is its line and is the same in every release.
It can be stopped at any time, and goes on after the last puzzle's deal.
"""

from __future__ import annotations

import argparse
from collections import Counter
from statistics import mean

from builder.paths import ROOT
from builder.puzzles.mining import WANTED, mine
from docena.analysis.puzzling import LEVELS, PUZZLE_GAMES, Puzzle


def extend(game: str, total: int) -> list[Puzzle]:
    path = ROOT / f"src/docena/analysis/puzzles/{game}.jsonl"
    with path.open("a+", encoding="ascii", newline="\n") as file:
        file.seek(0)
        have = [Puzzle.from_line(game, line) for line in file]
        for found in mine(game, tuple(have), total):
            print(found.to_line(), file=file, flush=True)
            have.append(found)
    return have


def report(game: str, puzzles: list[Puzzle]) -> None:
    print(f"{game}: {len(puzzles)} puzzles")
    for level in LEVELS:
        if these := [one for one in puzzles if one.level == level]:
            kinds = Counter(one.kind for one in these).most_common()
            listed = ", ".join(f"{times} {kind}" for kind, times in kinds)
            print(f"  level {level}: {mean(len(one.moves) for one in these):.1f} moves; {listed}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=PUZZLE_GAMES)
    parser.add_argument("--total", type=int, help="each level gets at least a fifth of this")
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else PUZZLE_GAMES:
        report(game, extend(game, arguments.total or WANTED[game]))


if __name__ == "__main__":
    main()
