"""Reads boards."""

from __future__ import annotations

from docena.rules.cards import DECK, RANKS, SUITS, Card
from docena.rules.errors import NotationError, problem
from docena.rules.games import DEFAULT_GAME, Game, find_game
from docena.rules.position import Position


def read_board(text: str, game: Game | str = DEFAULT_GAME) -> Position:
    """Read a canonical board."""
    game = find_game(game)
    heights = dict.fromkeys(SUITS, 0)
    named: dict[str, tuple[Card, ...]] = {"Talon": (), "Waste": ()}
    piles = []
    face_down: set[Card] = set()
    for line in text.splitlines():
        label, _, rest = line.rpartition(":")
        words = rest.split()
        if label == "Foundations":
            heights.update({word[0]: ("0" + RANKS).index(word[2]) for word in words})
            continue
        cards = tuple(Card.parse(word.strip("<>")) for word in words)
        face_down.update(card for card, word in zip(cards, words, strict=True) if word[0] == "<")
        if label:
            named[label] = cards
        else:
            piles.append(cards)
    laid = [card for pile in (*piles, *named.values()) for card in pile]
    laid += [card for card in DECK if card.rank <= heights[card.suit]]
    if sorted(laid) != sorted(DECK) or len(piles) != game.piles:
        raise NotationError(problem("bad-board"))
    foundations = tuple(heights.values())
    return Position(
        game, tuple(piles), foundations, named["Talon"], named["Waste"], frozenset(face_down)
    )
