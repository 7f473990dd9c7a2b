"""The standard score of classic solitaire."""

from __future__ import annotations

from collections.abc import Iterable

from docena.rules.cards import SUITS, Card
from docena.rules.errors import check_type
from docena.rules.moves import FOUNDATION, Move, as_moves
from docena.rules.position import Position

FROM_WASTE = 5
TURN_UP = 5
TO_FOUNDATION = 10
TAKE_BACK = 15
TURN_WASTE_OVER = 100


def score(start: Position, moves: Iterable[Move | str]) -> int:
    """The score after `moves`, never below 0.

    What a take-back cannot pay at a low score comes off that card's next trip to its
    foundation. Otherwise taking a card back at 0 and returning it would earn points.
    """
    check_type("start", start, Position, "a Position")
    points = 0
    owed: dict[Card, int] = {}
    before = start
    for move in as_moves(moves):
        after = before.play(move)
        card = move.card
        if card is None:
            if not before.stock and before.game.draw == 1:
                points = max(0, points - TURN_WASTE_OVER)
        elif move.to == FOUNDATION:
            points += max(0, TO_FOUNDATION - owed.pop(card, 0))
        elif card in before.waste:
            points += FROM_WASTE
        elif card.rank <= before.foundations[SUITS.index(card.suit)]:
            owed[card] = max(0, TAKE_BACK - points)
            points = max(0, points - TAKE_BACK)
        points += TURN_UP * (len(before.face_down) - len(after.face_down))
        before = after
    return points
