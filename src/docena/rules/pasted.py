"""Puts a pasted board's rows together, and says what is wrong with it.

client/boards/reading.ts is this module's twin. Guesses about titles and labels are safe,
because a wrong one leaves a card missing or doubled, and the board is then refused.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, pairwise

from docena.rules.cards import ACE, DECK, RANKS, SUITS, Card
from docena.rules.errors import NotationError, Problem, problem
from docena.rules.games import Game
from docena.rules.position import Position
from docena.rules.rows import Kind, Row, read_rows
from docena.rules.spelling import ENGLISH, SPANISH, SYMBOLS, Spelled

_MOST_PROBLEMS = 8


def read_pasted(text: str, game: Game) -> Position:
    rows = read_rows(text)
    used = [row for row in rows if row.kind not in ("blank", "prose")]
    if not any(row.cards for row in used):
        raise NotationError(problem("bad-board"))
    _refuse(_word_problems(used, game))
    board = _Board(game, used, _suit_letters(used))
    piles = _find_piles(rows, game)
    _refuse(board.count_problems(piles))
    if game.draw:
        piles = _turn_down_an_opening(piles)
        _refuse(board.run_problems(piles))
    return board.position(piles)


def _refuse(problems: Iterator[Problem]) -> None:
    if found := list(islice(problems, _MOST_PROBLEMS)):
        raise NotationError(*found)


def _word_problems(rows: list[Row], game: Game) -> Iterator[Problem]:
    for row in rows:
        code = "bad-foundation" if row.kind == "foundations" else "bad-card"
        for word in row.strays:
            yield problem(code, line=row.line, text=word[:20])
        if row.cards and row.kind == "cells":
            yield problem("no-cells", line=row.line, text=row.cards[0].text)
        elif row.cards and row.kind in ("stock", "waste") and not game.draw:
            yield problem("no-stock", line=row.line)
            return
        elif not game.draw and (hidden := [card for card in row.cards if card.face_down]):
            yield problem("all-face-up", line=row.line, text=hidden[0].text)


def _suit_letters(rows: list[Row]) -> str:
    spelled = [(row.line, card) for row in rows for card in row.cards]
    english = next((found for found in spelled if found[1].suit in "HS"), None)
    spanish = next((found for found in spelled if found[1].suit in "PT"), None)
    if english and spanish:
        raise NotationError(
            problem(
                "mixed-suits",
                english=english[1].text,
                english_line=english[0],
                spanish=spanish[1].text,
                spanish_line=spanish[0],
            )
        )
    if spanish:
        return SPANISH
    return SYMBOLS if all(card.suit in SYMBOLS for _, card in spelled) else ENGLISH


def _find_piles(rows: list[Row], game: Game) -> list[Row]:
    piles = [row for row in rows if row.kind == "pile"]
    under_way = any(row.kind == "foundations" for row in rows)
    if under_way and 0 < len(piles) < game.piles and not any(row.labelled for row in piles):
        # PySolFC writes an empty pile as an empty line.
        above = [row.line for row in rows if row.kind != "blank" and row.line < piles[0].line]
        blanks = [row for row in rows if row.kind == "blank" and row.line > max(above, default=0)]
        wanted = game.piles - len(piles)
        if sum(row.line < piles[-1].line for row in blanks) <= wanted <= len(blanks):
            return sorted(piles + blanks[:wanted], key=lambda row: row.line)
    if len({row.number for row in piles} - {None}) == len(piles):
        piles.sort(key=lambda row: row.number or 0)
    return piles


def _turn_down_an_opening(piles: list[Row]) -> list[Row]:
    """A Klondike deal needs no brackets: only each pile's top card is face up."""
    if any(len(row.cards) != size for size, row in enumerate(piles, 1)):
        return piles
    if any(card.face_down for row in piles for card in row.cards):
        return piles
    return [
        row._replace(cards=[*(c._replace(face_down=True) for c in row.cards[:-1]), row.cards[-1]])
        for row in piles
    ]


class _Board:
    """The rows of a board whose suit letters are known."""

    def __init__(self, game: Game, rows: list[Row], letters: str) -> None:
        self.game = game
        self.rows = rows
        self.letters = letters
        self.heights = dict.fromkeys(SUITS, 0)
        self.lines: dict[Card, list[int]] = {card: [] for card in DECK}
        for row in rows:
            for card in map(self.card, row.cards):
                if row.kind == "foundations":
                    self._raise_foundation(card, row.line)
                else:
                    self.lines[card].append(row.line)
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
        rank = "10" if card.rank == 10 and self.letters != ENGLISH else RANKS[card.rank - 1]
        return rank + self.letters[SUITS.index(card.suit)]

    def missing(self) -> list[Card]:
        return [card for card in DECK if not self.lines[card]]

    def count_problems(self, piles: list[Row]) -> Iterator[Problem]:
        wanted = self.game.piles
        missing = self.missing()
        if 1 < len(piles) < wanted and all(len(row.cards) == wanted for row in piles):
            yield problem("sideways")
        elif len(piles) != wanted:
            code = "empty-piles" if len(piles) < wanted and not missing else "pile-count"
            yield problem(code, found=len(piles), wanted=wanted)
        doubled = [card for card in DECK if len(self.lines[card]) > 1]
        for card in doubled[: _MOST_PROBLEMS - 2]:
            first, second = self.lines[card][:2]
            if first == second:
                yield problem("doubled-in-line", card=self.name(card), line=first)
            else:
                yield problem("doubled-card", card=self.name(card), first=first, second=second)
        if missing:
            code = "missing-card" if len(missing) == 1 else "missing-cards"
            yield problem(code, cards=", ".join(map(self.name, missing)))

    def run_problems(self, piles: list[Row]) -> Iterator[Problem]:
        for row in piles:
            if row.cards and row.cards[-1].face_down:
                yield problem("face-down-on-top", line=row.line, text=row.cards[-1].text)
                continue
            for under, over in pairwise(row.cards):
                if under.face_down:
                    continue
                low, high = self.card(over), self.card(under)
                if over.face_down or high.rank != low.rank + 1 or high.is_red == low.is_red:
                    code = "face-down-on-face-up" if over.face_down else "not-a-run"
                    yield problem(code, line=row.line, text=over.text, under=under.text)
                    break

    def position(self, piles: list[Row]) -> Position:
        def cards_of(kind: Kind) -> tuple[Card, ...]:
            return tuple(self.card(c) for row in self.rows if row.kind == kind for c in row.cards)

        return Position(
            self.game,
            tuple(tuple(map(self.card, row.cards)) for row in piles),
            tuple(self.heights.values()),
            cards_of("stock"),
            cards_of("waste"),
            frozenset(self.card(card) for row in piles for card in row.cards if card.face_down),
        )
