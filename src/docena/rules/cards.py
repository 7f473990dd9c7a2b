"""The 52 cards."""

from __future__ import annotations

from typing import NamedTuple

from docena.rules.errors import NotationError, check_type, problem

RANKS = "A23456789TJQK"
SUITS = "HCDS"
ACE = 1
KING = 13


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king) and a suit from `HCDS`."""

    rank: int
    suit: str

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card as `str` writes it, such as `7H`, in either case and with `10` for `T`."""
        check_type("a card's text", text, str, "a str such as '7H'")
        try:
            return CARDS_BY_NAME[text.strip().upper().replace("10", "T")]
        except KeyError:
            raise NotationError(problem("not-a-card", text=text[:20])) from None

    @property
    def is_red(self) -> bool:
        return self.suit in "HD"

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
"""The deck before shuffling: AH AC AD AS 2H ... KS. A card's index is its engine code."""

CARDS_BY_NAME = {str(card): card for card in DECK}
