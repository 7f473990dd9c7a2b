"""The tutorial's lessons: a practice board for each game, and a move on it for each rule."""

from __future__ import annotations

from typing import TypedDict

from docena.rules import Game, find_game


class Lesson(TypedDict):
    board: str
    """In the canonical form."""
    steps: list[tuple[str, str]]
    """Each step's name in the `tutorial` catalogue, and its move.

    An illegal move is one for the player to try, and to see refused.
    """


_THIRTEEN_PILES = """\
Foundations: H-0 C-0 D-0 S-0
: 7C 3D 2D 2S
: AD 2C AC 2H AH
: 9S 6H 9C AS 7H
: JH JC 8D 8S
: JS TC QD 9D
: 5H 5S 4S 3C 3S
: QS TH 9H 6D
: JD 8H 7D 5D
: 4C
: 8C 4D 4H 5C
: KS KD TS TD
: KH KC QH QC
: 7S 3H 6C 6S
"""

# The cards that the steps use lie in the same piles as above.
_TEN_PILES = """\
Foundations: H-0 C-A D-A S-0
: 8D 6D 7S 6C 4S 2S
: 6H 3D AS 2D 2H AH
: 8H 7D 5H 3C 2C 7H
: KS JS QH JD 8S
: KC KH KD JH 9D
: TS TC 9C 6S 3H 3S
: QS QC JC QD TD
: 9S TH 9H 8C 5D
: 4C
: 4H 7C 4D 5S 5C
"""

_SEVEN_PILES = """\
: AH
: <4S> 7H
: <9H> <5S> 8S
: <9C> <JH> <5D> 9D
: <TC> <KD> <JC> <8D> KC
: <KS> <QC> <JS> <7D> <TS> 3S
: <KH> <QS> <QD> <TH> <QH> <8C> 3C
"""
_WASTE_THEN_STOCK = "3H AC AD 4H AS 2C 4C 2S 2D 4D 3D 7S 6D 5H 5C 7C 6S 6H TD 8H 9S JD 6C 2H"


def lesson(game: str) -> Lesson:
    rules = find_game(game)
    return _with_stock(rules) if rules.draw else _face_up(rules)


def _face_up(game: Game) -> Lesson:
    return {
        "board": _TEN_PILES if game.aces_home else _THIRTEEN_PILES,
        "steps": [
            ("home", "AH-F"),
            ("suit", "2H-F"),
            ("build", "7H-4"),
            ("one-card", "8S-5"),
            ("choose", "4C-8"),
            (f"fill-{game.fill}", "TD-9"),
            ("take-back", "2H-6"),
        ],
    }


def _with_stock(game: Game) -> Lesson:
    # One draw empties the stock, so that the next turns the waste over.
    cards = _WASTE_THEN_STOCK.split()
    waste, stock = " ".join(cards[: -game.draw]), " ".join(cards[-game.draw :])
    drawing = [("draw", "D")] if game.draw == 1 else [("draw-three", "D"), ("under-waste", "6C-4")]
    return {
        "board": f"Foundations: H-0 C-0 D-0 S-0\nTalon: {stock}\nWaste: {waste}\n{_SEVEN_PILES}",
        "steps": [
            ("home", "AH-F"),
            ("alternate", "7H-3"),
            ("run", "8S-4"),
            ("fill-king", "KC-1"),
            *drawing,
            ("waste" if game.draw == 1 else "top-of-waste", "2H-F"),
            ("turn-over-at-a-cost" if game.draw == 1 else "turn-over", "D"),
            ("take-back-and-choose", "2H-6"),
        ],
    }
