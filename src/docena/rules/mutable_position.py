"""The rules of play, on a position that changes in place so that long replays are quick."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from docena.rules.cards import DECK, KING, SUITS, Card
from docena.rules.errors import IllegalMoveError, Refusal
from docena.rules.games import Game
from docena.rules.moves import DRAW, FOUNDATION, Move


class MutablePosition:
    """The working copy behind `Position`, which is the public face of these rules."""

    __slots__ = ("face_down", "game", "home", "piles", "place", "stock", "waste")

    def __init__(
        self,
        game: Game,
        piles: Iterable[Iterable[Card]],
        foundations: Iterable[int],
        stock: Iterable[Card],
        waste: Iterable[Card],
        face_down: Iterable[Card],
    ) -> None:
        self.game = game
        self.home = dict(zip(SUITS, foundations, strict=True))
        self.piles = list(map(list, piles))
        self.stock = list(stock)
        self.waste = list(waste)
        self.face_down = set(face_down)
        # Where each card lies. A card on a foundation has no entry.
        self.place = {card: pile for pile in (*self.piles, self.stock, self.waste) for card in pile}

    def moves(self) -> Iterator[Move]:
        for card in DECK:
            if self._why_not_lift(card, self.place.get(card)) is None:
                tries = [Move(card, FOUNDATION)]
                tries += [Move(card, number) for number in range(1, len(self.piles) + 1)]
                yield from (move for move in tries if self.why_not(move) is None)
        if self.why_not(DRAW) is None:
            yield DRAW

    def why_not(self, move: Move) -> Refusal | None:
        card, to = move
        if card is None:
            return None if self.stock or self.waste else Refusal.NOTHING_TO_DRAW
        source = self.place.get(card)
        if refusal := self._why_not_lift(card, source):
            return refusal
        if to == FOUNDATION:
            return self._why_not_go_home(card, source)
        if not 1 <= to <= len(self.piles):
            return Refusal.NO_SUCH_PILE
        return self._why_not_land(card, source, self.piles[to - 1])

    def apply(self, move: Move) -> None:
        """Make a move that `why_not` has allowed."""
        card, to = move
        if card is None:
            self._draw()
            return
        source = self.place.get(card)
        if source is None:
            self.home[card.suit] -= 1
            lifted = [card]
        else:
            lifted = [source.pop()]
            while lifted[0] != card:
                lifted.insert(0, source.pop())
            if self.face_down and source:
                self.face_down.discard(source[-1])
        if to == FOUNDATION:
            self.home[card.suit] += 1
            del self.place[card]
        else:
            self._lay(lifted, self.piles[to - 1])

    def play(self, moves: Iterable[Move]) -> None:
        """Check and make each move. Raises `IllegalMoveError`."""
        for number, move in enumerate(moves, 1):
            if refusal := self.why_not(move):
                raise IllegalMoveError(str(move), refusal, number)
            self.apply(move)

    def _why_not_lift(self, card: Card, source: list[Card] | None) -> Refusal | None:
        if source is None:
            return None if self.home[card.suit] == card.rank else Refusal.COVERED
        if source is self.stock or (self.face_down and card in self.face_down):
            return Refusal.FACE_DOWN
        if source[-1] == card or (self.game.runs and source is not self.waste):
            return None
        return Refusal.COVERED

    def _why_not_go_home(self, card: Card, source: list[Card] | None) -> Refusal | None:
        if source is None:
            return Refusal.ALREADY_THERE
        if source[-1] != card:
            return Refusal.COVERED
        return None if self.home[card.suit] + 1 == card.rank else Refusal.OUT_OF_TURN

    def _why_not_land(
        self, card: Card, source: list[Card] | None, pile: list[Card]
    ) -> Refusal | None:
        if not pile:
            if self.game.fill == "none":
                return Refusal.STAYS_EMPTY
            return Refusal.KINGS_ONLY if self.game.fill == "king" and card.rank != KING else None
        if source is pile:
            return Refusal.ALREADY_THERE
        if pile[-1].rank != card.rank + 1:
            return Refusal.WRONG_RANK
        if self.game.alternate_colours and pile[-1].is_red == card.is_red:
            return Refusal.WRONG_COLOUR
        return None

    def _draw(self) -> None:
        if self.stock:
            self._lay(self.stock[: self.game.draw], self.waste)
            del self.stock[: self.game.draw]
        else:
            self._lay(self.waste, self.stock)
            self.waste.clear()

    def _lay(self, cards: list[Card], pile: list[Card]) -> None:
        pile += cards
        for card in cards:
            self.place[card] = pile
