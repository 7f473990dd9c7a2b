"""Bad luck or a mistake: a game of Klondike, judged by what its player could see at the time."""

from __future__ import annotations

from dataclasses import dataclass

from docena.engine.causes import KLONDIKE_MISTAKES
from docena.engine.codes import CHANCE_UNIT, MOVE_CODES
from docena.engine.machine import machine_at
from docena.rules import Move, Record


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that clearly lowered the chance of winning."""

    move: int
    """Counted from 1."""
    kind: str
    """One of `KLONDIKE_MISTAKES`."""
    before: float
    after: float
    """The chance that the move left, before any card that it showed was known."""
    better: tuple[Move, ...]
    """The advice in its place."""


def judge(record: Record) -> tuple[tuple[float, ...], tuple[Mistake, ...]]:
    """The chance at the start and after each move, and the mistakes. The moves must be legal."""
    machine = machine_at(record.start)
    machine.call("judging_start")
    chances = []
    mistakes = []
    for number, move in enumerate(record.moves, 1):
        chances.append(machine.call("judging_play", MOVE_CODES[move]) / CHANCE_UNIT)
        if code := machine.call("judging_mistake"):
            after = machine.call("judging_after") / CHANCE_UNIT
            kind = KLONDIKE_MISTAKES[code - 1]
            mistakes.append(Mistake(number, kind, chances[-1], after, machine.line))
    return (*chances, machine.call("judging_chance") / CHANCE_UNIT), tuple(mistakes)
