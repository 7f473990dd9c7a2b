"""A Klondike search that makes every single move, draws too, and prunes nothing.

It is quicker than `docena.rules` only because its states are bytes: a card is its index in `DECK`.
"""

from docena.rules import DECK

FACE_DOWN = 64
CODES = {card: code for code, card in enumerate(DECK)}
AS_BYTES = [bytes([code]) for code in CODES.values()]
# The cards that a pile takes, by its last byte.
ACCEPTS = {
    AS_BYTES[code]: [
        CODES[card] for card in DECK if card.rank == top.rank - 1 and card.is_red != top.is_red
    ]
    for top, code in CODES.items()
} | {b"": [CODES[card] for card in DECK if card.rank == 13]}


def state_of(position):
    """The piles, sorted; the card that each foundation wants next; the stock; the waste."""

    def pack(cards):
        return bytes(CODES[card] + FACE_DOWN * (card in position.face_down) for card in cards)

    wanted = tuple(4 * height + suit for suit, height in enumerate(position.foundations))
    piles = tuple(sorted(map(pack, position.piles)))
    return piles, wanted, pack(position.stock), pack(position.waste)


def replaced(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def turned_up(pile):
    return pile and pile[:-1] + AS_BYTES[pile[-1] % FACE_DOWN]


def lifts(state, useful, take_backs):
    """Each run that a player can pick up and that starts with a `useful` card, and what is left."""
    piles, wanted, stock, waste = state
    for card in wanted if take_backs else ():
        if card - 4 in useful:
            yield AS_BYTES[card - 4], (piles, replaced(wanted, card % 4, card - 4), stock, waste)
    if waste and waste[-1] in useful:
        yield waste[-1:], (piles, wanted, stock, waste[:-1])
    for place, pile in enumerate(piles):
        for card in useful.intersection(pile):
            depth = pile.index(card)
            left = replaced(piles, place, turned_up(pile[:depth]))
            yield pile[depth:], (left, wanted, stock, waste)


def next_states(state, draw, take_backs=True):
    """The state after each legal move."""
    piles, wanted, stock, waste = state
    if stock:
        yield piles, wanted, stock[draw:], waste + stock[:draw]
    elif waste:
        yield piles, wanted, waste, b""
    targets = {}
    for place, pile in enumerate(piles):
        for card in ACCEPTS[pile[-1:]]:
            targets.setdefault(card, []).append(place)
    for run, (left, wants, *talon) in lifts(state, {*targets, *wanted}, take_backs):
        card = run[0]
        for place in targets.get(card, ()):
            yield tuple(sorted(replaced(left, place, left[place] + run))), wants, *talon
        if len(run) == 1 and card in wanted:
            yield tuple(sorted(left)), replaced(wants, card % 4, card + 4), *talon


def search(position, most_states, take_backs=True):
    """Whether it can be won, or None past `most_states`; and the states met."""
    waiting = [state_of(position)]
    seen = set(waiting)
    while waiting:
        state = waiting.pop()
        if min(state[1]) >= len(DECK):
            return True, seen
        if len(seen) > most_states:
            return None, seen
        for after in next_states(state, position.game.draw, take_backs):
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False, seen
