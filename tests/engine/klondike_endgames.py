"""Klondike positions with few enough moves to be searched to the end."""

import random

from docena.rules import DECK, GAMES, SUITS, Position


def endgame(game, seed, home=(4, 7), most_in_talon=4, disorder=14):
    """The less `disorder`, the deeper the low cards are buried. `home` bounds the foundations."""
    chance = random.Random(f"{game} {seed}")
    heights = {suit: chance.randint(*home) for suit in SUITS}
    cards = [card for card in DECK if card.rank > heights[card.suit]]
    chance.shuffle(cards)
    talon = [cards.pop() for _ in range(chance.randint(0, most_in_talon))]
    drawn = chance.randint(0, len(talon))
    cards.sort(key=lambda card: card.rank + chance.uniform(0, disorder))
    piles = [[] for _ in range(7)]
    face_down = set()
    for number, card in enumerate(cards):
        pile = piles[number % 7]
        fits = pile and pile[-1].rank == card.rank + 1 and pile[-1].is_red != card.is_red
        if not fits:
            face_down.update(pile)
        pile.append(card)
    return Position(
        GAMES[game],
        tuple(map(tuple, piles)),
        tuple(heights.values()),
        tuple(talon[drawn:]),
        tuple(talon[:drawn]),
        frozenset(face_down),
    )


def varied_endgame(game, seed):
    """From some 20 cards left to nearly all, with up to 14 in the talon."""
    chance = random.Random(seed)
    lowest = chance.randint(1, 6)
    most_in_talon = chance.choice([3, 6, 14])
    return endgame(game, seed, (lowest, lowest + 3), most_in_talon, chance.choice([7, 14, 30]))
