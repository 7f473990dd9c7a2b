"""Writes any position in each of the layouts that people and other programs use."""

import json
from itertools import zip_longest

from docena.rules import GAMES, SUITS, Card, deal
from tests.playing import random_game

_SYMBOL = dict(zip("HCDS", "♥♣♦♠", strict=True))


def _ten(card):
    return str(card).replace("T", "10")


def _home(position, suit):
    height = position.foundations[SUITS.index(suit)]
    return [Card(rank, suit) for rank in range(1, height + 1)]


def _across(columns):
    return list(zip_longest(*columns, fillvalue=""))


def _as_it_lies(position, join, blocks=1, empty="-", heading=None):
    piles = [
        [f"<{_ten(card)}>" if card in position.face_down else _ten(card) for card in pile]
        or [empty]
        for pile in position.piles
    ]
    if heading:
        piles = [[heading.format(number), *pile] for number, pile in enumerate(piles, 1)]
    width = -(-len(piles) // blocks)
    written = [
        "".join(join(row) + "\n" for row in _across(piles[start : start + width]))
        for start in range(0, len(piles), width)
    ]
    return str(position).partition("\n:")[0] + "\n" + "\n".join(written)


def _left(row):
    return "".join(cell.ljust(6) for cell in row).rstrip()


def _right(row):
    return "".join(cell.rjust(6) for cell in row).rstrip()


def _json(position, indent=None):
    def names(cards):
        return [
            _ten(card)[:-1] + (card.suit.lower() if card in position.face_down else card.suit)
            for card in cards
        ]

    board = {"tableau piles": [names(pile) for pile in position.piles]}
    if position.game.draw:
        board |= {"stock": names(position.stock[::-1]), "waste": names(position.waste)}
    board["foundations"] = [names(_home(position, suit)) for suit in SUITS]
    return json.dumps(board, indent=indent) + "\n"


def _labelled(position):
    def names(cards):
        return "".join(str(card)[0] + _SYMBOL[card.suit] for card in cards)

    lines = [f"Stock: {names(position.stock[::-1])}"] if position.stock else []
    if position.waste:
        lines.append(f"Waste: {names(position.waste[:-1])}|{names(position.waste[-1:])}")
    for number, suit in enumerate("CDSH", 1):
        lines += [f"Foundation{number}: {names([top])}" for top in _home(position, suit)[-1:]]
    for number, pile in enumerate(position.piles, 1):
        hidden = len(position.face_down.intersection(pile))
        if pile:
            lines.append(f"Tableau{number}: {names(pile[:hidden])}|{names(pile[hidden:])}")
    return "\n".join([*lines, f"DrawCount: {position.game.draw}\n"])


def _printout(position):
    def section(title, piles):
        rows = _across([list(map(_ten, pile)) or ["[]"] for pile in piles])
        return f"--- {title} ".ljust(25, "-") + "\n" + "".join("\t".join(r) + "\t\n" for r in rows)

    text = section("Foundations", [_home(position, suit)[-1:] for suit in SUITS])
    text += section("Tableau Piles", position.piles)
    if position.game.draw:
        text += section("Stock | Waste", [position.stock[::-1], position.waste])
    return text + "=" * 35 + "\n"


def _digits(position):
    dealt = [card for row in _across(position.piles) for card in row if card]
    return "".join(f"{c.rank:02}{'CDHS'.index(c.suit) + 1}" for c in (*dealt, *position.stock))


def _diagram(position):
    def in_sevens(mark, cards):
        return [
            "".join(mark + str(c) for c in cards[at : at + 7]) for at in range(0, len(cards), 7)
        ]

    tops = [position.waste, [], [], *(_home(position, suit) for suit in "CDSH")]
    piles = [[" +"[c not in position.face_down] + str(c) for c in pile] for pile in position.piles]
    lines = [
        "  A        B  C  D  E",
        "".join(f" {cards[-1]}" if cards else "   " for cards in tops),
        "  F  G  H  I  J  K  L",
        *("".join(cell or "   " for cell in row) for row in _across(piles)),
        " " * 21,
        *in_sevens(" ", position.stock),
        *in_sevens("+", position.waste[-2::-1]),
    ]
    return "\n".join(lines) + "\n"


def _numbered(position):
    homes = [_home(position, suit) for suit in "CDSH"]
    lines = [
        f"{number:>2}: "
        + "".join(f"-{c}" if c in position.face_down else f"{c} " for c in reversed(pile))
        for number, pile in enumerate(
            [position.waste, *position.piles, position.stock[::-1], *homes]
        )
    ]
    return "\n".join(lines) + "\n"


def _any(position):
    return True


def _classic(position):
    return position.game.draw


def _opening(position):
    return position.game.draw and len(position.stock) == 24 and len(position.face_down) == 21


def _shows_every_card(position):
    return not position.face_down or _opening(position)


# A name, then the layout that it must be read as, which positions it can hold, and its writer.
WRITERS = {
    "tabs": ("columns", _any, lambda p: _as_it_lies(p, "\t".join)),
    "semicolons": ("columns", _any, lambda p: _as_it_lies(p, ";".join, empty="")),
    "commas under titles": (
        "columns",
        _any,
        lambda p: _as_it_lies(p, ",".join, empty="", heading="Pila {}"),
    ),
    "markdown": ("columns", _any, lambda p: _as_it_lies(p, lambda r: f"| {' | '.join(r)} |")),
    "aligned left": ("columns", _any, lambda p: _as_it_lies(p, _left)),
    "aligned right under numbers": (
        "columns",
        _any,
        lambda p: _as_it_lies(p, _right, empty="", heading="{}"),
    ),
    "two blocks under numbers": ("columns", _any, lambda p: _as_it_lies(p, _left, 2, heading="{}")),
    "two blocks": (
        "columns",
        lambda p: p.game.piles != 10,
        lambda p: _as_it_lies(p, _left, 2),
    ),
    "json": ("json", _any, _json),
    "indented json": ("json", _any, lambda p: _json(p, 2)),
    "labelled": ("labelled", _classic, _labelled),
    "printout": ("printout", _shows_every_card, _printout),
    "printout from a terminal": (
        "printout",
        _shows_every_card,
        lambda p: _printout(p).expandtabs(),
    ),
    "digits": ("digits", lambda p: _opening(p) and not any(p.foundations), _digits),
    "diagram": ("diagram", _classic, _diagram),
    "numbered": ("numbered", _classic, _numbered),
}


def positions(count):
    """Openings, and games under way."""
    for game in GAMES:
        for number in range(1, count + 1):
            yield deal(game, number)
            record = random_game(game, number, number * 37 % 200)
            yield record.start.replay(record.moves)


def written(count):
    """Triples of a writer's name, a position and its text."""
    for position in positions(count):
        for name, (_, holds, write) in WRITERS.items():
            if holds(position):
                yield name, position, write(position)
