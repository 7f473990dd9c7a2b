"""How short are the shortest wins? `python -m benchmarks.shortest [FILE ...]`

Runs the installed `docena solve --batch --shortest` on each file of positions, on one core, and
prints a row of a Markdown table. A position may have `known`, the length of a win, or `minimum`.
"""

from __future__ import annotations

import argparse
import json
import statistics
from pathlib import Path
from typing import Any

from benchmarks.solver import print_row, run_batch
from docena.rules import DEFAULT_GAME, read_board

DATA = Path(__file__).parents[1] / "tests/data/shortest"
SECONDS = {DATA / "bakers-dozen.jsonl": 1.0, DATA / "klondike.jsonl": 5.0}
COLUMNS = ["Positions", "Time each", "Mean win", "Mean bound", "Proved shortest"]
COLUMNS += ["Against the file's wins", "Bounds above a win", "Median time"]


def measure(path: Path, seconds: float) -> None:
    lines = [line for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    answers, _ = run_batch(lines, seconds, "--shortest")
    won: list[tuple[dict[str, Any], dict[str, Any]]] = []
    for row, answer in zip(map(json.loads, lines), answers, strict=True):
        if answer["verdict"] != "winnable":
            continue
        if (
            not read_board(row["board"], row.get("game", DEFAULT_GAME))
            .replay(answer["moves"])
            .is_won
        ):
            raise RuntimeError(f"the moves for {row['id']} do not win")
        won.append((row, answer))
    if not won:
        raise SystemExit(f"no position of {path} was won")
    lengths = [len(answer["moves"]) for _, answer in won]
    bounds = [answer["at_least"] for _, answer in won]
    theirs = [row.get("minimum") or row.get("known") for row, _ in won]
    excess = [ours / other - 1 for ours, other in zip(lengths, theirs, strict=True) if other]
    triples = list(zip(bounds, lengths, theirs, strict=True))
    print_row(
        f"{path.stem} ({len(won)} won of {len(lines)})",
        f"{seconds:g} s",
        f"{statistics.mean(lengths):.2f}",
        f"{statistics.mean(bounds):.2f}",
        str(sum(bound == ours for bound, ours, _ in triples)),
        f"{statistics.mean(excess):+.2%}" if excess else "",
        str(sum(bound > min(ours, other or ours) for bound, ours, other in triples)),
        f"{statistics.median(answer['ms'] for _, answer in won):.0f} ms",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=list(SECONDS), metavar="FILE")
    parser.add_argument(
        "--timeout", type=float, help="seconds a position: 1, or 5 for Klondike's file"
    )
    options = parser.parse_args()
    for path in options.files:
        if not (path.is_file() and path.stat().st_size):
            parser.error(f"{path} is missing or empty")
    print_row(*COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    for path in options.files:
        measure(path, options.timeout or SECONDS.get(path.resolve(), 1.0))


if __name__ == "__main__":
    main()
