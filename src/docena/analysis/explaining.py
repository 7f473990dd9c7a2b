"""Why a move lost, in the games with every card face up: see docs/why.md."""

from __future__ import annotations

from dataclasses import dataclass

from docena.engine.causes import CAUSES, EFFECTS
from docena.engine.codes import MOVE_CODES
from docena.engine.machine import Machine, machine_at
from docena.rules import DECK, Card, Move, Position
from docena.rules.errors import check_type
from docena.rules.moves import as_move


@dataclass(frozen=True, slots=True)
class Why:
    """A proved reason for a loss."""

    cause: str
    """What the move used up: a key of `why.cause` in the catalogues."""
    effect: str
    """How the stuck card follows from that: a key of `why.effect`."""
    trapped: tuple[Card, ...]
    """Cards that can never be uncovered after the move, the one that matters most first."""
    stuck: Card
    """It lies above that card, and can never move."""
    moved: Card
    taken: Card
    """The host that the move covered, or the card that it sent home or put in an empty pile."""
    rival: Card
    """The first card of `moves` to want what the move took."""
    ways: tuple[tuple[Move, ...], ...]
    """In place of the move, each uncovers that card and keeps the win. The shortest is first."""

    @property
    def kind(self) -> str:
        """One of `MISTAKES`."""
        return CAUSES[self.cause]

    @property
    def card(self) -> Card:
        return self.trapped[0]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.ways[0]


def explain_loss(before: Position, move: Move | str, about: Card | None = None) -> Why | None:
    """Why this move loses a winnable position. `None` if it does not, or no reason is proved.

    If the move traps the card `about`, the reason is about that one, unless another's is plainer.
    """
    machine = machine_at(before)
    before.play(move)  # raises the rules' own error for an illegal move
    code = MOVE_CODES[as_move(move)]
    count = machine.call("why_explain", code, _code(about) if about else -1)
    if not count:
        return None
    cause = list(CAUSES)[machine.call("why_fact", 0)]
    card, taken, rival, stuck = (DECK[machine.call("why_fact", fact)] for fact in range(1, 5))
    trapped = (card, *(other for other in _trapped(machine) if other != card))
    ways = tuple(_way(machine, number) for number in range(count))
    effect, moved = EFFECTS[machine.call("why_fact", 5)], DECK[code // 16]
    return Why(cause, effect, trapped, stuck, moved, taken, rival, ways)


def trapped_cards(position: Position) -> frozenset[Card]:
    """Cards proved never to be uncovered, whatever is played. There may be others."""
    machine = machine_at(position)
    machine.call("why_find_trapped")
    return frozenset(_trapped(machine))


def way_to_free(position: Position, card: Card) -> tuple[Move, ...] | None:
    """The shortest line found that uncovers the card and leaves the game winnable."""
    machine = machine_at(position)
    return machine.line if machine.call("why_find_way", _code(card)) else None


def _code(card: Card) -> int:
    check_type("card", card, Card, "a Card")
    return DECK.index(card)


def _trapped(machine: Machine) -> list[Card]:
    return [card for code, card in enumerate(DECK) if machine.call("why_is_trapped", code)]


def _way(machine: Machine, number: int) -> tuple[Move, ...]:
    machine.call("why_way", number)
    return machine.line
