"""Easy, medium and hard, by how often a simulated player wins: see docs/deals.md."""

from __future__ import annotations

import json
from importlib.resources import files
from typing import Literal

from docena.engine.machine import machine_at
from docena.rules import Game, Move, Position
from docena.rules.games import listed_name

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")


def grade(position: Position) -> Grade:
    """The grade of a winnable position. One that cannot be won is "hard"."""
    return GRADES[machine_at(position).call("grade_position")]


def simulated_game(position: Position, seed: int) -> tuple[bool, tuple[Move, ...]]:
    """Whether the simulated player wins, and its moves. Grades use the seeds 0 to 19."""
    machine = machine_at(position)
    return bool(machine.call("grade_trial", seed)), machine.line


def starter_deals(game: Game | str) -> dict[str, list[int]]:
    """For each grade, deal numbers that are proved winnable, so that no new game has to wait."""
    saved = json.loads((files("docena.analysis") / "starters.json").read_bytes())
    return dict(saved[listed_name(game)])
