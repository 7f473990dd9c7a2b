"""Games for tests to look at."""

import random

from docena.rules import FOUNDATION, Record, deal


def random_game(game, number, length):
    """Up to `length` seeded random moves, leaning to the foundations so that games progress."""
    chance = random.Random(number)
    start = position = deal(game, number)
    played = []
    while len(played) < length and not position.is_won and (legal := position.moves()):
        [move] = chance.choices(legal, [8 if move.to == FOUNDATION else 1 for move in legal])
        played.append(move)
        position = position.play(move)
    return Record(start, tuple(played), number)
