"""Runs other people's solvers, one process a position, as their users do."""

from __future__ import annotations

import json
import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from docena.rules import DECK, Card, Position


class Answer(NamedTuple):
    verdict: str
    milliseconds: float
    moves: int | None = None


FC_SOLVE_GAMES = {
    "bakers-dozen": ["--game", "bakers_dozen"],
    "good-measure": ["--game", "good_measure"],
    "spanish": ["--game", "bakers_dozen", "--empty-stacks-filled-by", "any"],
}
_FC_SOLVE_ITERATIONS = 200_000  # KPat's limit

_SOLVITAIRE_PRESETS = {"klondike": "klondike-deal-1", "klondike-3": "klondike"}
_SOLVITAIRE_VERDICTS = {"solved": "winnable", "unsolvable": "lost"}


def ask_fc_solve(program: Path, position: Position) -> Answer:
    """With `-l as`, the fastest of its presets for these games."""
    flags = ["-l", "as", *FC_SOLVE_GAMES[position.game.name], "-mi", str(_FC_SOLVE_ITERATIONS)]
    output, milliseconds = _timed([str(program), *flags, "-m", "-sel", "-"], str(position))
    if "This game is solveable" in output:
        return Answer("winnable", milliseconds, _count_moves(output))
    if "I could not solve this game" in output:
        return Answer("lost", milliseconds)
    if "Iterations count exceeded" in output:
        return Answer("unknown", milliseconds)
    raise RuntimeError(f"{program} gave no verdict; is it built for 13 stacks?\n{output}")


def _count_moves(output: str) -> int:
    cards = re.findall(r"^Move (a|\d+) card", output, re.MULTILINE)
    return sum(1 if count == "a" else int(count) for count in cards)


def ask_solvitaire(program: Path, position: Position, seconds: float) -> Answer:
    with tempfile.TemporaryDirectory() as folder:
        board, rules = Path(folder, "board.json"), Path(folder, "rules.json")
        board.write_text(json.dumps(_solvitaire_board(position)))
        if preset := _SOLVITAIRE_PRESETS.get(position.game.name):
            flags = ["--type", preset]
        else:
            rules.write_text(json.dumps(_solvitaire_rules(position)))
            flags = ["--custom-rules", str(rules)]
        flags += ["--classify", "--streamliners", "smart-solvability"]
        flags += ["--timeout", str(round(seconds * 1000))]
        output, milliseconds = _timed([str(program), *flags, str(board)], "")
    last_field = output.rpartition(",")[2].strip()
    if last_field not in (*_SOLVITAIRE_VERDICTS, "timed-out", "memory-limit-reached"):
        raise RuntimeError(f"{program} gave no verdict for\n{position}{output}")
    return Answer(_SOLVITAIRE_VERDICTS.get(last_field, "unknown"), milliseconds)


def _solvitaire_rules(position: Position) -> dict[str, object]:
    spaces = "any" if position.game.fill == "any" else "no-build"
    piles = {"count": position.game.piles, "build policy": "any-suit", "spaces policy": spaces}
    return {"tableau piles": piles, "foundations": {"removable": True}}


def _solvitaire_board(position: Position) -> dict[str, object]:
    def name(card: Card) -> str:
        text = str(card).replace("T", "10")
        return text.lower() if card in position.face_down else text

    home = [card for code, card in enumerate(DECK) if card.rank <= position.foundations[code % 4]]
    board: dict[str, object] = {
        "tableau piles": [list(map(name, pile)) for pile in position.piles],
        "foundations": list(map(name, home)),
    }
    if position.game.draw:
        board["stock"] = list(map(name, reversed(position.stock)))
        board["waste"] = list(map(name, position.waste))
    return board


def _timed(command: list[str], text: str) -> tuple[str, float]:
    started = time.perf_counter()
    run = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    return run.stdout or run.stderr, (time.perf_counter() - started) * 1000
