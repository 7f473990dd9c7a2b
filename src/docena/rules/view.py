"""A Klondike position as its player knows it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from docena.rules.cards import DECK, SUITS, Card
from docena.rules.games import Game
from docena.rules.position import Position


@dataclass(frozen=True, slots=True)
class View:
    """What a player has seen of a position. It has no place for a face-down card of the piles."""

    game: Game
    face_down: tuple[int, ...]
    """How many cards lie face down in each pile."""
    face_up: tuple[tuple[Card, ...], ...]
    """The rest of each pile, bottom card first."""
    foundations: tuple[int, ...]
    """The top rank of each foundation, in the order `HCDS`; 0 when it is empty."""
    stock: tuple[Card | None, ...]
    """In drawing order. `None` is a card that has not been seen."""
    waste: tuple[Card | None, ...]
    """Top card last."""

    @classmethod
    def of(cls, position: Position, unseen: Collection[Card] = ()) -> View:
        """The position without its face-down cards, and without the `unseen` ones of its stock.

        >>> from docena.rules import deal
        >>> start = deal("klondike", 1)
        >>> View.of(start, unseen=start.stock).stock[:2]
        (None, None)
        """

        def seen(cards: Iterable[Card]) -> tuple[Card | None, ...]:
            return tuple(None if card in unseen else card for card in cards)

        hidden = position.face_down
        return cls(
            position.game,
            tuple(len(hidden.intersection(pile)) for pile in position.piles),
            tuple(tuple(card for card in pile if card not in hidden) for pile in position.piles),
            position.foundations,
            seen(position.stock),
            seen(position.waste),
        )

    @property
    def unknown(self) -> tuple[Card, ...]:
        """The cards that have not been seen, in the order of `DECK`."""
        seen = {*self.stock, *self.waste}.union(*self.face_up)
        home = dict(zip(SUITS, self.foundations, strict=True))
        return tuple(card for card in DECK if card not in seen and card.rank > home[card.suit])

    def imagine(self, order: Iterable[Card] | None = None) -> Position:
        """A position that looks like this, with the unknown cards laid in the given order."""
        laid = tuple(self.unknown if order is None else order)
        places = sum(self.face_down) + (*self.stock, *self.waste).count(None)
        if len(laid) != places:
            raise ValueError(f"impossible view: {len(laid)} unknown cards for {places} places")
        cards = iter(laid)
        hidden = [tuple(next(cards) for _ in range(count)) for count in self.face_down]
        return Position(
            self.game,
            tuple(under + over for under, over in zip(hidden, self.face_up, strict=True)),
            self.foundations,
            tuple(card or next(cards) for card in self.stock),
            tuple(card or next(cards) for card in self.waste),
            frozenset().union(*hidden),
        )
