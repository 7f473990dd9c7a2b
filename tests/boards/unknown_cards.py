"""Klondike boards with cards that the player has not seen."""

import re

from docena.rules import View
from tests.boards.cases import sample
from tests.boards.layouts import WRITERS, positions

_UNMASKED = ("digits", "printout", "printout from a terminal", "aligned right under numbers")

OPENING = sample("klondike.unknown-cards")
UNDER_WAY = """\
Foundations: H-J C-J D-J S-T
Talon: ?? KC
Waste: ?? QD
: <??> KS QH
: <??> JS
:
:
:
:
:
"""

# A name, then the text, its game, and its only problem's code and details.
REFUSED_VIEWS = {
    "on top of a pile": (UNDER_WAY.replace("<??> JS", "<JS> ??"), ("unknown-on-top", 5, "??")),
    "on top of the waste": (UNDER_WAY.replace("?? QD", "QD ??"), ("unknown-on-top", 3, "??")),
    "inside a run": (
        UNDER_WAY.replace("<??> KS QH", "KS ?? QH"),
        ("face-down-on-face-up", 4, "??", "KS"),
    ),
    "on a foundation": (UNDER_WAY.replace("S-T", "S-T ??"), ("bad-foundation", 1, "??")),
    "too few": (UNDER_WAY.replace("?? KC", "KC"), ("unknown-count", 3, 4)),
    "too many": (UNDER_WAY.replace("?? KC", "?? ?? KC"), ("unknown-count", 5, 4)),
    "no stock": (OPENING.partition("\n")[2], ("unknown-count", 21, 45)),
    "a card twice": (UNDER_WAY.replace("KC", "KS"), ("doubled-card", "KS", 2, 4)),
}
REFUSED_VIEWS = {name: (text, "klondike", why) for name, (text, why) in REFUSED_VIEWS.items()} | {
    "in an open game": (
        sample("bakers-dozen.two-rows-as-seen.expected").replace("AH", "??"),
        "bakers-dozen",
        ("none-hidden", 9, "??"),
    ),
    "in the wrong game": (OPENING, "spanish", ("no-stock", 1, "klondike, klondike-3")),
}


def masked(count):
    """Pairs of a view and its text, in each layout that can leave a card unnamed."""
    writers = [str, *(write for name, (_, _, write) in WRITERS.items() if name not in _UNMASKED)]
    for position in positions(count):
        if position.game.draw:
            view = View.of(position, {*position.stock[1:], *position.waste[:-1:2]})
            for write in writers:
                yield view, _without(view.unknown, write(position))


def _without(cards, text):
    for card in cards:
        rank, suit = str(card)
        symbol = "♥♣♦♠"["HCDS".index(suit)]
        spellings = f"{rank.replace('T', '(T|10)')}[{suit}{suit.lower()}{symbol}]"
        # Columns must stay lined up.
        text = re.sub(f"(<?){spellings}(>?)", _unknown, text)
    return text


def _unknown(found):
    return ("<??>" if found[1] else "??").ljust(len(found[0]))
