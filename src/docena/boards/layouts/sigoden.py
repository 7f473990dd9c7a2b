"""sigoden/klondike's `Tableau3: 5♥Q♣|T♣`. Its `Stock:` has the top card last."""

from __future__ import annotations

from docena.boards.notation import PATTERNS
from docena.boards.rows import Row, read_row
from docena.boards.sheet import Sheet, empty_piles, left_over, turned_over
from docena.boards.spelling import face_down
from docena.rules import Game
from docena.rules.errors import problem


def read_labelled(rows: list[Row], game: Game) -> Sheet | None:
    if not _has_marks(rows):
        return None
    used: list[Row] = []
    piles = empty_piles(game.piles)  # since it leaves an empty pile out
    for row in rows:
        if row.kind == "pile" and row.number:
            before, bar, _ = row.text.partition("|")
            hidden = len(read_row(row.line, before).cards) if bar else 0
            pile = row._replace(cards=face_down(row.cards[:hidden]) + row.cards[hidden:])
            if row.number <= game.piles and not piles[row.number - 1].line:
                piles[row.number - 1] = pile
            elif row.cards or row.strays:
                piles.append(pile)
        elif row.kind in ("foundations", "stock", "waste", "cells"):
            used.append(row)
        else:
            used += left_over(row)
    # Under any other heading, such as Talon, a stock is in drawing order.
    stock = next(
        (r for r in used if r.kind == "stock" and PATTERNS["stockLine"].match(r.text)), None
    )
    if not stock:
        return Sheet("labelled", used + piles)
    # The program never writes "Tableau 1" with a space, and a person may mean either order.
    by_hand = any(pile.cards and not PATTERNS["labelledPile"].match(pile.text) for pile in piles)
    faults = (problem("stock-direction", line=stock.line),) if by_hand and stock.cards[1:] else ()
    return Sheet("labelled", turned_over(used, "stock") + piles, faults)


def _has_marks(rows: list[Row]) -> bool:
    if any(row.kind == "pile" and row.text.count("|") > 1 for row in rows):
        return False  # The bars only separate cards.
    if any(PATTERNS["labelledMark"].match(row.text) for row in rows):
        return True
    no_piles = not any(row.kind == "pile" and row.cards for row in rows)
    return no_piles and any(PATTERNS["labelledFoundation"].match(row.text) for row in rows)
