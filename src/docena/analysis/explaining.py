"""Why a move lost, in the games with every card face up: see docs/why.md."""

from __future__ import annotations

from dataclasses import dataclass

from docena.engine.causes import CAUSES, OBSTACLES, TIES
from docena.engine.codes import MOVE_CODES
from docena.engine.machine import Machine, machine_at
from docena.rules import DECK, Card, Move, Position
from docena.rules.errors import check_type
from docena.rules.moves import as_move


@dataclass(frozen=True, slots=True)
class Link:
    """One card held up by another. engine/open/why/chain.h defines the ties and obstacles."""

    tie: str
    obstacle: str
    """Why `mover` cannot just go elsewhere, or "none"."""
    by: Card
    card: Card
    mover: Card | None
    """Whichever of the two has to move, if the link turns on that."""
    place: Card | None
    """A free card that `mover`, or else `other`, could lie on."""
    other: Card | None
    """A third card that needs a place."""


@dataclass(frozen=True, slots=True)
class Escape:
    """What a player would try after the losing move, and where that ends."""

    sought: Card
    """A trapped card: one of the chain, or another host for a card that lost its own."""
    stuck: Card
    """It lies above that card, and can never move."""
    moves: tuple[Move, ...]
    """They uncover `stuck`. There are none if it is free already, or too far off."""


@dataclass(frozen=True, slots=True)
class Why:
    """A proved reason for a loss."""

    cause: str
    """What the move used up: a key of `why.cause` in the catalogues."""
    links: tuple[Link, ...]
    """From the card that was moved to the trapped card."""
    trapped: tuple[Card, ...]
    """Cards that can never be uncovered after the move, the one that matters most first."""
    stuck: Card
    """It lies above that card, and can never move."""
    ways: tuple[tuple[Move, ...], ...]
    """In place of the move, each uncovers that card and keeps the win. The shortest is first."""
    escape: Escape

    @property
    def kind(self) -> str:
        """One of `MISTAKES`."""
        return CAUSES[self.cause]

    @property
    def card(self) -> Card:
        return self.trapped[0]

    @property
    def chain(self) -> tuple[Card, ...]:
        """The cards of the links in order, each held up by the one before."""
        return (self.links[0].by, *(link.card for link in self.links))

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.ways[0]


def explain_loss(before: Position, move: Move | str, about: Card | None = None) -> Why | None:
    """Why this move loses a winnable position. `None` if it does not, or no reason is proved.

    If the move traps `about`, which was covered already, the chain ends at that card.
    """
    machine = machine_at(before)
    before.play(move)  # raises the rules' own error for an illegal move
    count = machine.call("why_explain", MOVE_CODES[as_move(move)], _code(about) if about else -1)
    if not count:
        return None
    cause, stuck, length, sought, end = (machine.call("why_fact", fact) for fact in range(5))
    links = tuple(_link(machine, index) for index in range(length))
    card = links[-1].card
    trapped = (card, *(other for other in _trapped(machine) if other != card))
    ways = tuple(_way(machine, number) for number in range(count))
    machine.call("why_escape")
    escape = Escape(DECK[sought], DECK[end], machine.line)
    return Why(list(CAUSES)[cause], links, trapped, DECK[stuck], ways, escape)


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


def _link(machine: Machine, index: int) -> Link:
    tie, obstacle, by, card, *rest = (machine.call("why_link", index, fact) for fact in range(7))
    mover, place, other = (DECK[code] if code < len(DECK) else None for code in rest)
    return Link(TIES[tie], OBSTACLES[obstacle], DECK[by], DECK[card], mover, place, other)


def _trapped(machine: Machine) -> list[Card]:
    return [card for code, card in enumerate(DECK) if machine.call("why_is_trapped", code)]


def _way(machine: Machine, number: int) -> tuple[Move, ...]:
    machine.call("why_way", number)
    return machine.line
