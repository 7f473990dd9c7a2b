"""What the strategy text shows of each kind of mistake: a small ending, or in Klondike its cost."""

from __future__ import annotations

from dataclasses import dataclass, replace

from docena.engine.causes import mistakes_of
from docena.rules import FOUNDATION, SUITS, Card, Game, Move, Position

# How often in 100 games, and how many points of the chance each time. From `benchmarks.luck`.
COSTS = {
    "klondike": {"place-taken": (16, 29), "wrong-king": (3, 28), "early-home": (2, 35)},
    "klondike-3": {
        "stock-order": (24, 36),
        "place-taken": (33, 25),
        "wrong-king": (12, 31),
        "early-home": (5, 44),
    },
}

# In sixteenths of a rem, to match `.ending` in diagrams.css.
_COLUMN, _CARD_WIDTH, _CARD_HEIGHT, _STRIP, _SPACE = 44, 38, 53, 20, 6
_BEFORE_FOUNDATIONS, _FOUNDATIONS_TOP = 12, 20
_OFF_CENTRE, _DIP, _SIGN = 9, 20, 24


@dataclass(frozen=True, slots=True)
class Arrow:
    """It leaves the foot of a pile, runs beneath the cards, and rises to its target."""

    path: str
    sign_at: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Ending:
    """A whole position: every card that is not in its few piles is home."""

    kind: str
    position: Position
    wrong: Move
    better: Move
    trapped: Card

    @property
    def foundations(self) -> list[Card]:
        return list(map(Card, self.position.foundations, SUITS))

    @property
    def size(self) -> tuple[int, int]:
        width = (len(self.position.piles) + 2) * _COLUMN + _BEFORE_FOUNDATIONS - _SPACE
        feet = [self._foot(place)[1] for place in range(1, len(self.position.piles) + 1)]
        signs = [self.arrow(move).sign_at[1] + _SIGN for move in (self.wrong, self.better)]
        return width, max(*feet, *signs, self._foundation_foot(SUITS[-1])[1])

    def named_cards(self) -> dict[str, Card]:
        """The blanks of its sentences. `host` is what the better move lands on, if anything."""
        assert self.wrong.card
        assert self.better.card
        cards = {"wrong": self.wrong.card, "better": self.better.card, "trapped": self.trapped}
        target = () if self.better.to == FOUNDATION else self.position.piles[self.better.to - 1]
        return cards | ({"host": target[-1]} if target else {})

    def arrow(self, move: Move) -> Arrow:
        assert move.card
        source = next(n for n, pile in enumerate(self.position.piles, 1) if move.card in pile)
        x1, y1 = self._foot(source)
        card, to = move.card, move.to
        x2, y2 = self._foundation_foot(card.suit) if to == FOUNDATION else self._foot(to)
        inwards = _OFF_CENTRE if x2 > x1 else -_OFF_CENTRE
        x1, x2, floor = x1 + inwards, x2 - inwards, max(y1, y2) + _DIP
        path = f"M{x1} {y1 + 3}V{floor}H{x2}V{y2 + 4}m-5 6 5-6 5 6"
        return Arrow(path, ((x1 + x2) // 2, floor))

    def _foot(self, pile: int) -> tuple[int, int]:
        covered = max(len(self.position.piles[pile - 1]) - 1, 0)
        return (pile - 1) * _COLUMN + _CARD_WIDTH // 2, _CARD_HEIGHT + covered * _STRIP

    def _foundation_foot(self, suit: str) -> tuple[int, int]:
        row, column = divmod(SUITS.index(suit), 2)
        x = (len(self.position.piles) + column) * _COLUMN + _BEFORE_FOUNDATIONS + _CARD_WIDTH // 2
        return x, _FOUNDATIONS_TOP + _CARD_HEIGHT + row * (_CARD_HEIGHT + _SPACE)


# The piles, the wrong move, the better move and the trapped card. Each move is between neighbours,
# so that no arrow crosses a pile.
_ENDINGS = {
    "last-host": ("KD JH | QD QH | TH TD JD | KH", "JH-2", "JD-2", "TD"),
    "burying": ("KC JC | TC QH QC | KH", "JC-2", "QC-3", "TC"),
    "early-home": ("KH | QH QS JH 9H TH | KS JS", "JS-F", "TH-3", "9H"),
    "emptying": ("QS | KS | KH JS JH QH", "QS-2", "QH-2", "JH"),
    "last-gap": ("KD KS | | QS TS QD JS", "KS-2", "JS-2", "TS"),
}


def endings(game: Game) -> list[Ending]:
    """One for each kind of mistake that can happen in a game. Klondike has none."""
    if game.draw:
        return []
    return [_ending(game, kind, *_ENDINGS[kind]) for kind in mistakes_of(game)]


def _ending(game: Game, kind: str, board: str, wrong: str, better: str, trapped: str) -> Ending:
    piles = tuple(tuple(map(Card.parse, pile.split())) for pile in board.split("|"))
    away = [card.suit for pile in piles for card in pile]
    home = tuple(13 - away.count(suit) for suit in SUITS)
    position = Position(replace(game, piles=len(piles)), piles, home)
    return Ending(kind, position, Move.parse(wrong), Move.parse(better), Card.parse(trapped))
