"""Klondike positions with few enough moves to be searched to the end."""

import random

from docena.rules import DECK, GAMES, SUITS, Position


def _share_out(chance, home, most_in_talon):
    """The foundations, the cards for the piles, the talon, and how much of it is drawn."""
    heights = {suit: chance.randint(*home) for suit in SUITS}
    cards = [card for card in DECK if card.rank > heights[card.suit]]
    chance.shuffle(cards)
    talon = [cards.pop() for _ in range(chance.randint(0, most_in_talon))]
    drawn = chance.randint(0, len(talon))
    return heights, cards, talon, drawn


def _position(game, piles, heights, talon, drawn, face_down):
    stock, waste = tuple(talon[drawn:]), tuple(talon[:drawn])
    home = tuple(heights.values())
    return Position(GAMES[game], tuple(map(tuple, piles)), home, stock, waste, frozenset(face_down))


def endgame(game, seed, home=(4, 7), most_in_talon=4, disorder=14):
    """The less `disorder`, the deeper the low cards are buried. `home` bounds the foundations."""
    chance = random.Random(f"{game} {seed}")
    heights, cards, talon, drawn = _share_out(chance, home, most_in_talon)
    cards.sort(key=lambda card: card.rank + chance.uniform(0, disorder))
    piles = [[] for _ in range(7)]
    face_down = set()
    for number, card in enumerate(cards):
        pile = piles[number % 7]
        fits = pile and pile[-1].rank == card.rank + 1 and pile[-1].is_red != card.is_red
        if not fits:
            face_down.update(pile)
        pile.append(card)
    return _position(game, piles, heights, talon, drawn, face_down)


def varied_endgame(game, seed):
    """From some 20 cards left to nearly all, with up to 14 in the talon."""
    chance = random.Random(seed)
    lowest = chance.randint(1, 6)
    most_in_talon = chance.choice([3, 6, 14])
    return endgame(game, seed, (lowest, lowest + 3), most_in_talon, chance.choice([7, 14, 30]))


def tangled_endgame(game, seed, home=(7, 10), most_in_talon=7):
    """Few cards in few piles, many of them in runs, so that a win must take detours."""
    chance = random.Random(f"tangled {game} {seed}")
    heights, cards, talon, drawn = _share_out(chance, home, most_in_talon)
    piles = [[] for _ in range(7)]
    used = piles[: chance.randint(2, 7)]
    face_down = set()
    for card in cards:
        hosts = [p for p in used if p and p[-1].rank == card.rank + 1]
        hosts = [p for p in hosts if p[-1].is_red != card.is_red]
        pile = chance.choice(hosts or used)
        if not hosts:
            face_down.update(pile)
        pile.append(card)
    return _position(game, piles, heights, talon, drawn, face_down)


def face_up_endgame(seed):
    """Draw one, with only runs in the piles and every other card in the talon."""
    chance = random.Random(f"face up {seed}")
    heights = {suit: chance.choice([7, 9, 11, 12]) for suit in SUITS}
    cards = [card for card in DECK if card.rank > heights[card.suit]]
    cards.sort(key=lambda card: -card.rank)
    piles, talon = [[] for _ in range(7)], []
    for card in cards:
        fitting = [p for p in piles if p and p[-1].rank == card.rank + 1]
        places = [p for p in fitting if p[-1].is_red != card.is_red] or [p for p in piles if not p]
        (places[0] if places and chance.random() < 0.4 else talon).append(card)
    chance.shuffle(talon)
    drawn = chance.randint(0, len(talon))
    return _position("klondike", piles, heights, talon, drawn, face_down=())
