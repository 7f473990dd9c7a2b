"""How right, fast and short is the solver? `python -m benchmarks.solver [FILE ...]`

Runs the installed `docena solve --batch` on each file of positions, on one core, and prints a row
of a Markdown table. Given a peer's program, runs that on the same positions for a row beside it.
"""

from __future__ import annotations

import argparse
import json
import shutil
import statistics
import subprocess
import sysconfig
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.peers import FC_SOLVE_GAMES, Answer, ask_fc_solve, ask_solvitaire
from docena.rules import DEFAULT_GAME, Position, read_board

POSITIONS = Path(__file__).parents[1] / "tests/data/positions"
OPEN_GAMES = [POSITIONS / f"{game}.jsonl" for game in ("bakers-dozen", "good-measure", "spanish")]
COLUMNS = ["Positions", "Solver", "Wrong", "Decided", "Median", "99th percentile", "Total"]
COLUMNS += ["Against Docena", "Median win from a deal"]


@dataclass
class Case:
    position: Position
    is_deal: bool
    truth: str | None


def read_cases(lines: list[str]) -> list[Case]:
    return [
        Case(
            read_board(row["board"], row.get("game", DEFAULT_GAME)),
            row.get("kind") == "deal",
            row.get("verdict"),
        )
        for row in map(json.loads, lines)
    ]


def run_batch(lines: list[str], seconds: float, *flags: str) -> tuple[list[dict[str, Any]], float]:
    """The installed command's answers, and the seconds that it took with its start-up."""
    program = shutil.which("docena", path=sysconfig.get_path("scripts")) or "docena"
    command = [program, "solve", "--batch", "-", "--timeout", str(seconds), "--jobs", "1", *flags]
    started = time.perf_counter()
    output = subprocess.check_output(command, input="\n".join(lines).encode())
    total = time.perf_counter() - started
    return list(map(json.loads, output.splitlines())), total


def ask_docena(lines: list[str], cases: list[Case], seconds: float) -> tuple[list[Answer], float]:
    """The answers, and the seconds that they took. Wins become truth."""
    rows, total = run_batch(lines, seconds)
    answers = []
    for case, row in zip(cases, rows, strict=True):
        won = row["verdict"] == "winnable"
        if won and not case.position.replay(row["moves"]).is_won:
            raise RuntimeError(f"the moves for {row['id']} do not win")
        if won:
            case.truth = "winnable"
        answers.append(Answer(row["verdict"], row["ms"], len(row["moves"]) if won else None))
    return answers, total


def figures(cases: list[Case], answers: list[Answer], total: float, ours: float) -> list[str]:
    pairs = list(zip(cases, answers, strict=True))
    wrong = sum({case.truth, answer.verdict} == {"winnable", "lost"} for case, answer in pairs)
    decided = sum(answer.verdict != "unknown" for answer in answers) - wrong
    times = sorted(answer.milliseconds for answer in answers)
    wins = [answer.moves for case, answer in pairs if case.is_deal and answer.moves]
    return [
        str(wrong),
        f"{decided / len(cases):.1%}",
        f"{statistics.median(times):.2f} ms",
        f"{times[len(times) * 99 // 100]:.0f} ms",
        f"{total:.2f} s",
        f"{total / ours:.0f}×",
        f"{statistics.median(wins):g} moves" if wins else "",
    ]


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def measure(path: Path, options: argparse.Namespace) -> None:
    lines = [line for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    lines = lines[:: options.every]
    cases = read_cases(lines)
    title = f"{path.stem} ({len(cases)})"
    answers, ours = ask_docena(lines, cases, options.timeout)
    print_row(title, "Docena", *figures(cases, answers, ours, ours))

    def print_peer(name: str, answers: list[Answer]) -> None:
        total = sum(answer.milliseconds for answer in answers) / 1000
        print_row(title, name, *figures(cases, answers, total, ours))

    positions = [case.position for case in cases]
    if options.fc_solve and all(position.game.name in FC_SOLVE_GAMES for position in positions):
        print_peer(
            "Freecell Solver", [ask_fc_solve(options.fc_solve.resolve(), p) for p in positions]
        )
    if program := options.solvitaire:
        print_peer(
            "Solvitaire", [ask_solvitaire(program.resolve(), p, options.timeout) for p in positions]
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=OPEN_GAMES, metavar="FILE")
    parser.add_argument("--timeout", type=float, default=1.0, help="seconds a position")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth position")
    parser.add_argument("--fc-solve", type=Path, metavar="PATH")
    parser.add_argument("--solvitaire", type=Path, metavar="PATH")
    options = parser.parse_args()
    if options.every < 1:
        parser.error("--every must be 1 or more")
    for path in (*options.files, options.fc_solve, options.solvitaire):
        if path and not (path.is_file() and path.stat().st_size):
            parser.error(f"{path} is missing or empty")
    print_row(*COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    for path in options.files:
        measure(path, options)


if __name__ == "__main__":
    main()
