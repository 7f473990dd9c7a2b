"""Makes a position of a sheet, or says what is wrong with it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from docena.boards.rows import Kind, Row
from docena.boards.sheet import Sheet
from docena.boards.spelling import SYMBOLS, Spelled, face_down
from docena.boards.vocabulary import VOCABULARY
from docena.rules import DECK, GAMES, RANKS, SUITS, Card, Game, Position, Problem
from docena.rules.cards import ACE
from docena.rules.errors import problem

_MOST_PROBLEMS = 8
_SEVERAL_BOARDS = 92
"""More cards than slips in one board can explain."""

_Pile = list[Spelled]


class Checked(NamedTuple):
    position: Position
    stand_ins: list[Card]
    """The cards that the board does not name. They lie where it has its unknown ones."""


def check(sheet: Sheet, game: Game) -> Checked | list[Problem]:
    rows = sheet.rows
    if whole := _whole_problem(sheet, game):
        return [whole]
    if problems := list(islice(_word_problems(rows, game), _MOST_PROBLEMS)):
        return problems
    if sheet.faults:
        return list(sheet.faults)
    letters = _suit_letters(rows)
    if isinstance(letters, Problem):
        return [letters]
    board = _Board(game, rows, letters)
    piles = [row.cards for row in sheet.piles]
    problems = list(board.count_problems(len(piles), sheet.layout))
    if game.draw and not problems:
        piles = piles if sheet.literal else _turn_down_an_opening(piles)
        problems = list(board.run_problems(piles))
    return problems[:_MOST_PROBLEMS] or Checked(board.position(piles), board.missing())


def first_unknown(rows: list[Row]) -> Spelled | None:
    return next((card for row in rows for card in row.cards if card.is_unknown), None)


def _tops(row: Row) -> list[Spelled]:
    """The highest card of each suit in a row of foundations."""
    return list({card.suit: card for card in sorted(row.cards, key=lambda c: c.rank)}.values())


def _whole_problem(sheet: Sheet, game: Game) -> Problem | None:
    """A cause that would otherwise show as many small ones."""
    count = sum(
        sum(top.rank for top in _tops(row)) if row.kind == "foundations" else len(row.cards)
        for row in sheet.rows
    )
    loose = sum(len(row.cards) for row in sheet.rows if row.kind == "loose")
    if count >= _SEVERAL_BOARDS or (loose >= len(RANKS) and count - loose >= len(DECK)):
        return problem("several-boards")
    if count <= 2 * sum(len(row.strays) for row in sheet.rows) and sheet.layout != "digits":
        return problem("bad-board")
    for row in sheet.rows:
        if row.kind == "draw" and row.number and row.number != game.draw:
            fitting = [name for name, other in GAMES.items() if other.draw == row.number]
            if not fitting:
                return problem("no-such-draw", line=row.line, draw=row.number)
            return problem("other-draw", line=row.line, draw=row.number, game=fitting[0])
    return None


def _word_problems(rows: list[Row], game: Game) -> Iterator[Problem]:
    for row in rows:
        code = "bad-foundation" if row.kind == "foundations" else "bad-card"
        unknown = [card.text for card in row.cards if card.is_unknown]
        for word in row.strays + (unknown if row.kind == "foundations" else []):
            yield problem(code, line=row.line, text=word[:20])
        if row.cards and row.kind in ("cells", "loose"):
            code = "no-cells" if row.kind == "cells" else "loose-card"
            yield problem(code, line=row.cards[0].line, text=row.cards[0].text)
    if game.draw:
        return
    stocks = [row for row in rows if row.cards and row.kind in ("stock", "waste")]
    if stocks:
        yield problem("no-stock", line=stocks[0].line)
        return
    if unknown_card := first_unknown(rows):
        yield problem("none-hidden", line=unknown_card.line, text=unknown_card.text)
        return
    for row in rows:
        if hidden := next((card for card in row.cards if card.face_down), None):
            yield problem("all-face-up", line=hidden.line, text=hidden.text)


def _suit_letters(rows: list[Row]) -> str | Problem:
    """The alphabet of the whole board: C is clubs in English and hearts in Spanish."""
    cards = [card for row in rows for card in row.cards if card.suit not in SYMBOLS]
    if not cards:
        return SYMBOLS
    alphabets = VOCABULARY["alphabets"]
    for letters in alphabets:
        if all(card.suit in letters for card in cards):
            return letters
    other = next(card for card in cards if card.suit not in SUITS)
    letters = next(letters for letters in alphabets if other.suit in letters)
    one = next(card for card in cards if card.suit not in letters)
    return problem("mixed-suits", one=one.text, first=one.line, other=other.text, second=other.line)


def _turn_down_an_opening(piles: list[_Pile]) -> list[_Pile]:
    """A Klondike deal needs no brackets: only each pile's top card is face up."""
    if any(len(pile) != size for size, pile in enumerate(piles, 1)):
        return piles
    if any(card.face_down for pile in piles for card in pile):
        return piles
    return [face_down(pile[:-1]) + pile[-1:] for pile in piles]


def _builds_on(low: Card, high: Card) -> bool:
    return high.rank == low.rank + 1 and high.is_red != low.is_red


class _Board:
    """The rows of a board whose suit letters are known."""

    def __init__(self, game: Game, rows: list[Row], letters: str) -> None:
        self.game = game
        self.rows = rows
        self.letters = letters
        self.heights = dict.fromkeys(SUITS, 0)
        self.lines: dict[Card, list[int]] = {card: [] for card in DECK}
        self.unknown = 0
        for row in rows:
            for spelled in row.cards:
                if spelled.is_unknown:
                    self.unknown += 1
                elif row.kind == "foundations":
                    self._raise_foundation(self.card(spelled), spelled.line)
                else:
                    self.lines[self.card(spelled)].append(spelled.line)
        missing = self.missing()
        only_aces = len(missing) == game.aces_home and all(card.rank == ACE for card in missing)
        if only_aces and not any(row.kind == "foundations" for row in rows):
            for ace in missing:
                self._raise_foundation(ace, 1)

    def _raise_foundation(self, top: Card, line: int) -> None:
        while self.heights[top.suit] < top.rank:
            self.heights[top.suit] += 1
            self.lines[Card(self.heights[top.suit], top.suit)].append(line)

    def card(self, spelled: Spelled) -> Card:
        letters = SYMBOLS if spelled.suit in SYMBOLS else self.letters
        return Card(spelled.rank, SUITS[letters.index(spelled.suit)])

    def name(self, card: Card) -> str:
        """As the board's writer would spell it."""
        rank = "10" if card.rank == 10 and self.letters != SUITS else RANKS[card.rank - 1]
        return rank + self.letters[SUITS.index(card.suit)]

    def missing(self) -> list[Card]:
        return [card for card in DECK if not self.lines[card]]

    def count_problems(self, found: int, layout: str) -> Iterator[Problem]:
        wanted = self.game.piles
        missing = self.missing()
        if found < wanted and len(missing) == self.unknown:
            code = "empty-columns" if layout == "columns" else "empty-piles"
            yield problem(code, found=found, wanted=wanted)
        elif found != wanted:
            yield problem("pile-count", found=found, wanted=wanted)
        doubled = [card for card in DECK if len(self.lines[card]) > 1]
        for card in doubled[: _MOST_PROBLEMS - 2]:
            first, second = sorted(self.lines[card])[:2]
            if first == second:
                yield problem("doubled-in-line", card=self.name(card), line=first)
            else:
                yield problem("doubled-card", card=self.name(card), first=first, second=second)
        if self.unknown and self.unknown != len(missing) and not doubled:
            yield problem("unknown-count", found=self.unknown, wanted=len(missing))
        elif missing and not self.unknown:
            code = "missing-card" if len(missing) == 1 else "missing-cards"
            yield problem(code, cards=", ".join(map(self.name, missing)))

    def run_problems(self, piles: list[_Pile]) -> Iterator[Problem]:
        for top in self._spelled("waste")[-1:]:
            if top.is_unknown:
                yield problem("unknown-on-top", line=top.line, text=top.text)
        for pile in piles:
            if pile and pile[-1].face_down:
                code = "unknown-on-top" if pile[-1].is_unknown else "face-down-on-top"
                yield problem(code, line=pile[-1].line, text=pile[-1].text)
                continue
            for under, over in pairwise(pile):
                if under.face_down:
                    continue
                if over.face_down or not _builds_on(self.card(over), self.card(under)):
                    code = "face-down-on-face-up" if over.face_down else "not-a-run"
                    yield problem(code, line=over.line, text=over.text, under=under.text)
                    break

    def _spelled(self, kind: Kind) -> _Pile:
        return [card for row in self.rows if row.kind == kind for card in row.cards]

    def position(self, piles: list[_Pile]) -> Position:
        stand_ins = iter(self.missing())

        def cards(pile: _Pile) -> tuple[Card, ...]:
            return tuple(next(stand_ins) if one.is_unknown else self.card(one) for one in pile)

        laid = tuple(map(cards, piles))
        pairs = zip(chain(*laid), chain(*piles), strict=True)
        return Position(
            self.game,
            laid,
            tuple(self.heights.values()),
            cards(self._spelled("stock")),
            cards(self._spelled("waste")),
            frozenset(card for card, spelled in pairs if spelled.face_down),
        )
