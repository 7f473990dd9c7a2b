"""Numbered deals. A number gives the same cards in every release: see docs/formats.md."""

from __future__ import annotations

from collections.abc import Iterator

from docena.rules.cards import ACE, DECK, KING, SUITS, Card
from docena.rules.errors import NotationError, check_type, problem
from docena.rules.games import Game, find_game
from docena.rules.position import Position

LAST_DEAL = 2**32 - 1
_MASK = 2**64 - 1


def deal(game: Game | str, number: int | str) -> Position:
    """The opening position of deal `number`, from 1 to 4,294,967,295."""
    game = find_game(game)
    if isinstance(number, str):
        number = read_deal_number(number)
    if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= LAST_DEAL:
        raise NotationError(problem("bad-deal", text=str(number)[:20]))
    cards = _shuffle(number)
    return _deal_with_stock(game, cards) if game.draw else _deal_face_up(game, cards)


def read_deal_number(text: str) -> int:
    """Read a deal number written in plain digits."""
    check_type("a deal number's text", text, str, "a str")
    digits = text.strip()
    is_digits = digits.isascii() and digits.isdigit() and len(digits) <= 20
    if not is_digits or not 1 <= int(digits) <= LAST_DEAL:
        raise NotationError(problem("bad-deal", text=text[:20]))
    return int(digits)


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ mixed >> 31


def _shuffle(number: int) -> list[Card]:
    cards = list(DECK)
    for last, random in zip(range(len(cards) - 1, 0, -1), _splitmix64(number), strict=False):
        other = random % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def _deal_face_up(game: Game, cards: list[Card]) -> Position:
    aces = [card for card in cards if card.rank == ACE][: game.aces_home]
    dealt = [card for card in cards if card not in aces]
    # The sort is stable, so the kings slide under and every other order is kept.
    piles = tuple(
        tuple(sorted(dealt[first :: game.piles], key=lambda card: card.rank != KING))
        for first in range(game.piles)
    )
    return Position(game, piles, tuple(int(Card(ACE, suit) in aces) for suit in SUITS))


def _deal_with_stock(game: Game, cards: list[Card]) -> Position:
    remaining = iter(cards)
    piles: list[list[Card]] = [[] for _ in range(game.piles)]
    for row in range(game.piles):
        for pile in piles[row:]:
            pile.append(next(remaining))
    face_down = frozenset(card for pile in piles for card in pile[:-1])
    return Position(game, tuple(map(tuple, piles)), stock=tuple(remaining), face_down=face_down)
