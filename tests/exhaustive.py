"""A plain search of the open games that shares nothing with the engine, and endgames for it."""

import random

from docena.rules import DECK, Position, find_game


def can_be_won(position, most_states=None):
    """Tries every move from every position. `None` if there are more than `most_states`.

    The ranks that are wholly home at the start stay there, as if the deck were shorter.
    """
    refills = position.game.fill == "any"
    floor = min(position.foundations)
    piles = tuple(sorted(bytes(map(DECK.index, pile)) for pile in position.piles))
    stack = [(piles, position.foundations)]
    seen = set(stack)
    while stack:
        piles, home = stack.pop()
        if min(home) == 13:
            return True
        if most_states and len(seen) > most_states:
            return None
        for after in _successors(piles, home, floor, refills):
            if after not in seen:
                seen.add(after)
                stack.append(after)
    return False


def fewest_moves(position, limit, most_states):
    """The shortest win by breadth-first search, which must have at most `limit` moves.

    `None` if there are more than `most_states` on the way. It drops a position only if it has more
    cards away than moves left.
    """
    refills = position.game.fill == "any"
    floor = min(position.foundations)
    piles = tuple(sorted(bytes(map(DECK.index, pile)) for pile in position.piles))
    layer = [(piles, position.foundations)]
    seen = set(layer)
    for moves in range(limit + 1):
        if any(min(home) == 13 for _, home in layer):
            return moves
        earlier, layer = layer, []
        for piles, home in earlier:
            for after in _successors(piles, home, floor, refills):
                if after not in seen and moves + 1 + 52 - sum(after[1]) <= limit:
                    seen.add(after)
                    layer.append(after)
            if len(seen) > most_states:
                return None
    raise AssertionError(f"no win has at most {limit} moves:\n{position}")


def never_uncovered(position, most_states):
    """The cards on top of a pile or home in no position that can be reached.

    `None` if there are more than `most_states`.
    """
    refills = position.game.fill == "any"
    floor = min(position.foundations)
    piles = tuple(sorted(bytes(map(DECK.index, pile)) for pile in position.piles))
    stack = [(piles, position.foundations)]
    seen = set(stack)
    covered = {code for pile in piles for code in pile}
    while stack and covered:
        piles, home = stack.pop()
        covered -= {pile[-1] for pile in piles if pile}
        if len(seen) > most_states:
            return None
        fresh = set(_successors(piles, home, floor, refills)) - seen
        seen |= fresh
        stack += fresh
    return {DECK[code] for code in covered}


def _successors(piles, home, floor, refills):
    lifts = [
        (4 * height - 4 + suit, piles, _changed(home, suit, height - 1))
        for suit, height in enumerate(home)
        if height > floor
    ]
    lifts += [
        (pile[-1], _changed(piles, i, pile[:-1]), home) for i, pile in enumerate(piles) if pile
    ]
    for card, rest, heights in lifts:
        for i, pile in enumerate(rest):
            if pile[-1] // 4 == card // 4 + 1 if pile else refills:
                yield tuple(sorted(_changed(rest, i, pile + bytes([card])))), heights
    for card, rest, heights in lifts:
        if heights[card % 4] == card // 4:
            yield tuple(sorted(rest)), _changed(heights, card % 4, card // 4 + 1)


def _changed(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def endgame(name, number):
    """A small position, often lost, with uneven foundations to take back from."""
    game = find_game(name)
    chance = random.Random(f"{name}/{number}")
    refills = game.fill == "any"
    floor = chance.randint(2, 4) if refills else chance.randint(7, 9)
    home = [floor] + [floor + chance.choice((0, 0, 1, 2, 3)) for _ in range(3)]
    chance.shuffle(home)
    cards = [card for code, card in enumerate(DECK) if card.rank > home[code % 4]]
    if refills:
        # One empty pile nearly always wins, so all are used, and few tops fit on each other.
        used = game.piles
        cards.sort(key=lambda card: card.rank % 2 * 8 + chance.uniform(0, 9))
    else:
        # Kings mostly lie low, as after a deal.
        used = chance.randint(3, 5)
        cards.sort(key=lambda card: chance.random() - 0.8 * (card.rank == 13))
    piles = [cards[first::used] for first in range(used)] + [[]] * (game.piles - used)
    chance.shuffle(piles)
    return Position(game, tuple(map(tuple, piles)), tuple(home))


def small_endgame(name, number):
    """Small enough for `fewest_moves`, and short of hosts, so that some cards move twice."""
    game = find_game(name)
    chance = random.Random(f"small/{name}/{number}")
    refills = game.fill == "any"
    floor = chance.randint(8, 9)
    home = [floor] + [floor + chance.choice((0, 0, 1, 2 - refills)) for _ in range(3)]
    chance.shuffle(home)
    cards = [card for code, card in enumerate(DECK) if card.rank > home[code % 4]]
    cards.sort(key=lambda card: chance.random() - 0.8 * (card.rank == 13))
    # Where piles refill, high cards take up nearly all of them.
    single = min(chance.randint(10, 11), len(cards) - 6) if refills else 0
    if refills:
        cards.sort(key=lambda card: chance.uniform(0, 3) - card.rank)
        cards[single:] = chance.sample(cards[single:], len(cards) - single)
    used = 2 if refills else chance.randint(3, 5)
    piles = [[card] for card in cards[:single]]
    piles += [cards[single + first :: used] for first in range(used)]
    piles += [[]] * (game.piles - len(piles))
    return Position(game, tuple(map(tuple, piles)), tuple(home))
