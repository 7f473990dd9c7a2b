"""A simulated player who wants one card free, and cannot tell which moves lose the game.

The player that grades deals knows of no goal, so its failures would measure the whole ending.
"""

from __future__ import annotations

import random
from typing import NamedTuple, TypeVar

from docena.rules import FOUNDATION, SUITS, Card, Move, Position

MOST_MOVES = 14
DEEPEST_ERRAND = 3
# How much an idea appeals. An errand is digging for a card that would let the blocker move.
HOME, TIDY_HOST, BURYING_HOST, GAP, TAKE_BACK, ERRAND = 8.0, 6.0, 3.0, 3.0, 0.4, 1.0
# How often it first makes some other move, and how much more it likes one that touches a host.
ASIDE, NEAR_A_HOST = 0.25, 4.0

Choice = TypeVar("Choice")


class Attempt(NamedTuple):
    moves: tuple[Move, ...]
    frees_goal: bool


def attempt(
    position: Position, goal: Card, seed: int, *, most_moves: int = MOST_MOVES, aside: float = ASIDE
) -> Attempt:
    """Digs for the goal until it is uncovered or the digger gives up."""
    digger = _Digger(position, random.Random(seed), most_moves, aside)
    frees_goal = digger.uncover(goal, ())
    return Attempt(tuple(digger.moves), frees_goal)


class _Digger:
    def __init__(
        self, position: Position, chance: random.Random, most_moves: int, aside: float
    ) -> None:
        self.moves: list[Move] = []
        self._table = position.mutable()
        self._chance = chance
        self._most_moves = most_moves
        self._aside = aside

    def uncover(self, card: Card, spared: tuple[Card, ...]) -> bool:
        """`spared` are the cards that it is already digging for, which it does not cover again."""
        while (pile := self._table.place.get(card)) and pile[-1] != card:
            if not self._shift(pile[-1], (*spared, card)):
                return False
        return True

    def _shift(self, blocker: Card, spared: tuple[Card, ...]) -> bool:
        """Moves the blocker, or does something that may let it move."""
        if len(self.moves) >= self._most_moves:
            return False
        if self._chance.random() < self._aside and (asides := self._asides(blocker, spared)):
            return self._play(self._draw_lots(asides))
        ideas = self._direct_moves(blocker, spared) | self._take_backs(blocker, spared)
        errands = self._errands(blocker, spared) if len(spared) <= DEEPEST_ERRAND else {}
        if not (ideas or errands):
            return False
        appeals: dict[Move | Card, float] = dict([*ideas.items(), *errands.items()])
        idea = self._draw_lots(appeals)
        if isinstance(idea, Move):
            return self._play(idea)
        return self._run_errand(idea, blocker, spared)

    def _run_errand(self, card: Card, blocker: Card, spared: tuple[Card, ...]) -> bool:
        if not self.uncover(card, spared):
            return False
        if card.rank == blocker.rank + 1 or card not in self._table.place:
            return True
        if self._table.why_not(home := Move(card, FOUNDATION)) is None:
            return self._play(home)
        return self._shift(card, (*spared, card))

    def _direct_moves(self, card: Card, spared: tuple[Card, ...]) -> dict[Move, float]:
        table = self._table
        moves = {}
        if table.home[card.suit] + 1 == card.rank:
            moves[Move(card, FOUNDATION)] = HOME
        for number, pile in enumerate(table.piles, 1):
            if pile and pile[-1].rank == card.rank + 1 and not any(c in pile for c in spared):
                moves[Move(card, number)] = BURYING_HOST if _buries(card, pile) else TIDY_HOST
        if table.game.fill == "any" and [] in table.piles and table.place.get(card) != [card]:
            moves[Move(card, table.piles.index([]) + 1)] = GAP
        return moves

    def _asides(self, blocker: Card, spared: tuple[Card, ...]) -> dict[Move, float]:
        """Moves of other cards, above all of the blocker's hosts and of its rivals for them."""
        moved = {blocker, *spared, *(move.card for move in self.moves)}
        return {
            move: appeal * (NEAR_A_HOST if pile[-1].rank - blocker.rank in (0, 1) else 1)
            for pile in self._table.piles
            if pile and pile[-1] not in moved
            for move, appeal in self._direct_moves(pile[-1], spared).items()
        }

    def _take_backs(self, blocker: Card, spared: tuple[Card, ...]) -> dict[Move, float]:
        hosts = [Card(rank, suit) for suit, rank in self._table.home.items()]
        return {
            move: TAKE_BACK
            for host in hosts
            if host.rank == blocker.rank + 1
            for move in self._direct_moves(host, spared)
        }

    def _errands(self, blocker: Card, spared: tuple[Card, ...]) -> dict[Card, float]:
        """A covered host, the next card of the blocker's suit, or the bottom of a pile to empty."""
        table = self._table
        further = {Card(blocker.rank + 1, suit): 0 for suit in SUITS}
        following = Card(table.home[blocker.suit] + 1, blocker.suit)
        if following != blocker:
            further[following] = blocker.rank - following.rank
        if table.game.fill == "any" and all(table.piles):
            further = {pile[0]: 2 for pile in table.piles} | further
        errands = {}
        for card, more_moves in further.items():
            pile = table.place.get(card)
            if pile and not any(other in pile for other in spared):
                moves = len(pile) - 1 - pile.index(card) + more_moves
                if moves:
                    errands[card] = ERRAND / moves**2
        return errands

    def _play(self, move: Move) -> bool:
        self._table.apply(move)
        self.moves.append(move)
        return True

    def _draw_lots(self, appeals: dict[Choice, float]) -> Choice:
        return self._chance.choices(list(appeals), list(appeals.values()))[0]


def _buries(card: Card, pile: list[Card]) -> bool:
    return any(other.rank < card.rank for other in pile)
