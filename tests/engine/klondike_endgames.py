"""Small Klondike endgames, and a search of them that prunes nothing."""

import random

from docena.rules import DECK, FOUNDATION, GAMES, SUITS, Position


def endgame(game, seed):
    """Some 30 cards in the piles and the talon. Low ones are often buried, so many are lost."""
    chance = random.Random(f"{game} {seed}")
    heights = {suit: chance.randint(4, 7) for suit in SUITS}
    cards = [card for card in DECK if card.rank > heights[card.suit]]
    chance.shuffle(cards)
    talon = [cards.pop() for _ in range(chance.randint(0, 4))]
    drawn = chance.randint(0, len(talon))
    cards.sort(key=lambda card: card.rank + chance.uniform(0, 14))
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


def is_take_back(position, move):
    card = move.card
    return card is not None and card.rank <= position.foundations[SUITS.index(card.suit)]


def can_be_won(start, most_positions, take_backs=True):
    """Try every legal move. None if that meets more than `most_positions` positions."""
    seen = set()
    waiting = [(start, ())]
    while waiting:
        before, moves = waiting.pop()
        position = before.replay(moves)
        key = (tuple(sorted(position.piles)), position.stock, position.waste, position.face_down)
        if position.is_won:
            return True
        if key in seen:
            continue
        if len(seen) == most_positions:
            return None
        seen.add(key)
        legal = [m for m in position.moves() if take_backs or not is_take_back(position, m)]
        legal.sort(key=lambda m: (m.to == FOUNDATION, not is_take_back(position, m)))
        waiting += [(position, (move,)) for move in legal]
    return False
