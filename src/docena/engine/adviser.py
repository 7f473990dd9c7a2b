"""What to play in Klondike, from what the player has seen."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass

from docena.engine.codes import CHANCE_UNIT, pack_cards
from docena.engine.limits import check_limit
from docena.engine.machine import machine_at
from docena.rules import Move, Position, UnsupportedGameError, View
from docena.rules.errors import check_type

MOST_NODES = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Advice:
    moves: tuple[Move, ...]
    """Up to the first move that shows an unknown card, or to the win. Empty if there is neither."""
    chance: float
    """How often following the advice wins from here, from 0 to 1."""


def advise(
    view: View | Position, timeout: float | None = None, *, nodes: int | None = None
) -> Advice:
    """Advise on a position of Klondike. Of a `Position`, only the stock's order counts as seen.

    The same `nodes` give the same advice everywhere, and `None` is what a hint in the page gets.
    `timeout` can only end the search sooner. Raises `UnsupportedGameError` for any other game.

    >>> from docena.rules import deal
    >>> start = deal("klondike", 1)
    >>> len(start.replay(advise(start).moves).face_down)
    20
    """
    check_type("view", view, (View, Position), "a View or a Position")
    check_limit("timeout", timeout)
    check_limit("nodes", nodes)
    deadline = time.perf_counter() + (math.inf if timeout is None else timeout)
    if not view.game.draw:
        raise UnsupportedGameError(f"advice is for Klondike; {view.game} has no hidden cards")
    if isinstance(view, Position):
        view = View.of(view)
    # The engine reads whole positions, and then sets the stand-ins aside again.
    position = view.imagine()
    machine = machine_at(position)
    budget = machine.call("advice_nodes") if nodes is None else int(min(max(nodes, 0), MOST_NODES))
    machine.call("advice_start", *pack_cards(view.unknown), budget)
    while time.perf_counter() < deadline and machine.call("advice_run"):
        pass
    chance = machine.call("advice_answer") / CHANCE_UNIT
    return Advice(machine.line, chance)
