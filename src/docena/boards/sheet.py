"""What a layout makes of a text: the same rows, whatever the layout was."""

from __future__ import annotations

from typing import NamedTuple

from docena.boards.rows import Kind, Row
from docena.rules import Problem


class Sheet(NamedTuple):
    layout: str
    rows: list[Row]
    """Piles in order and bottom card first, the stock in drawing order, the waste top card last."""
    faults: tuple[Problem, ...] = ()
    """Why the layout could not place every card."""
    literal: bool = False
    """Whether a card with no mark is face up even in what looks like an opening."""
    unused: str = ""
    """The text that passed for a title. Only its writer can know that it is one."""

    @property
    def piles(self) -> list[Row]:
        return [row for row in self.rows if row.kind == "pile"]


def turned_over(rows: list[Row], kind: Kind) -> list[Row]:
    """With the cards of one kind in the opposite order."""
    turned = [row._replace(cards=row.cards[::-1]) for row in reversed(rows) if row.kind == kind]
    return [row for row in rows if row.kind != kind] + turned


def left_over(row: Row) -> list[Row]:
    """A line outside the layout may be a title, but its cards must not pass unnoticed."""
    if not row.cards or row.kind == "prose":
        return []
    return [row._replace(kind="loose", strays=[])]


def empty_piles(count: int) -> list[Row]:
    return [Row(0, "pile", [], []) for _ in range(count)]
