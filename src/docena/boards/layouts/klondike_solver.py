"""Klondike-Solver's numbered lines, each top card first, with `-` before a face-down card."""

from __future__ import annotations

from docena.boards.notation import PATTERNS
from docena.boards.rows import Kind, Row, read_as
from docena.boards.sheet import Sheet, left_over, turned_over
from docena.boards.spelling import face_down
from docena.rules import Game

_WASTE, _STOCK = 0, 8


def read_numbered(rows: list[Row], game: Game) -> Sheet | None:
    labels = [PATTERNS["numberedLine"].match(row.text) for row in rows]
    numbers = {int(label[1]) for label in labels if label}
    # Without a mark, these lines could be the piles of a game with no stock, counted from 0.
    marked = any(PATTERNS["numberedMark"].match(row.text) for row in rows)
    if not (numbers and marked) and not (game.draw and {_WASTE, _STOCK} <= numbers):
        return None
    used: list[Row] = []
    for row, label in zip(rows, labels, strict=True):
        if not label:
            used += left_over(row)
            continue
        number = int(label[1])
        up, _, down = label[2].partition("-")
        shown, hidden = (read_as(_kind_of(number), row.line, text) for text in (up, down))
        cards = shown.cards + face_down(hidden.cards)
        if shown.kind == "pile":
            cards.reverse()
        used.append(shown._replace(cards=cards, strays=shown.strays + hidden.strays, number=number))
    used.sort(key=lambda row: row.number or 0)
    return Sheet("numbered", turned_over(used, "waste"), literal=True)


def _kind_of(number: int) -> Kind:
    if number in (_WASTE, _STOCK):
        return "stock" if number else "waste"
    return "pile" if number < _STOCK else "foundations"
