"""Cuts a block of lines into columns, by their separators or by how they line up."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from docena.boards.notation import PATTERNS
from docena.boards.rows import Kind, Row, heading_kind, read_as
from docena.boards.spelling import Spelled

_MOST_LINES = 60
_MOST_COLUMNS = 40


class Cell(NamedTuple):
    text: str
    start: int
    end: int


@dataclass
class Column:
    kind: Kind
    cards: list[Spelled] = field(default_factory=list)
    marked: bool = False
    """Whether anything is written in it or over it."""


@dataclass
class Grid:
    columns: list[Column]
    loose: list[Row] = field(default_factory=list)
    has_gaps: bool = False
    """Whether some line skips a pile, as a pile written on one line never does."""
    floating: int = 0
    """The first line with a card under a gap."""
    unclear: int = 0
    """The first line whose cards could belong to other columns."""


def cells_of(text: str, pattern: str) -> list[Cell]:
    return [Cell(found[0], *found.span()) for found in PATTERNS[pattern].finditer(text)]


def read_grid(rows: list[Row], heading: str = "") -> Grid | None:
    """`None` if the lines are no table, or hold more than one card in a cell."""
    if len(rows) > _MOST_LINES:
        return None
    separator = next((mark for mark in "\t;|," if mark in rows[0].text), "")
    grid = Grid([])
    if separator:
        # Unless every line has one, a bar at the start of a line follows a gap.
        texts = [heading or rows[0].text, *(row.text for row in rows)]
        framed = all(text.lstrip(" ").startswith("|") for text in texts)
        table = [_split(row.text, separator, framed) for row in rows]
        titles = _split(heading, separator, framed)
    else:
        over = cells_of(heading, "columnHeading")
        anchors = max(cells_of(rows[0].text, "spacedCell"), over, key=len)
        if len(anchors) > _MOST_COLUMNS:
            return None
        table = []
        for row in rows:
            cells = cells_of(row.text, "spacedCell")
            if len(cells) > len(anchors):
                return None
            table.append(_line_up(cells, anchors, row, grid))
        titles = [cell.text for cell in max(over, anchors, key=len)]
    width = min(max(len(titles), *map(len, table)), _MOST_COLUMNS)
    for title in (titles + [""] * width)[:width]:
        named = bool(PATTERNS["columnHeading"].search(title))
        grid.columns.append(Column(heading_kind(title) or "pile", marked=named))
    for depth, (row, texts) in enumerate(zip(rows, table, strict=True)):
        if any(texts[width:]) or not _place(texts[:width], depth, row.line, grid):
            return None
    # Gaps may have been lost, as they are when a web page or a chat squeezes spaces.
    short = [row for row, texts in zip(rows, table, strict=True) if len(texts) < len(table[0])]
    if separator == "\t":  # A line that kept its last tabs is short of its first ones.
        short = [row for row in short if row.text.endswith("\t")]
    elif grid.has_gaps or (not separator and "  " in rows[0].text.strip()):
        short = []
    if short and not grid.unclear:
        grid.unclear = short[0].line
    return grid


def _split(text: str, separator: str, framed: bool) -> list[str]:
    if framed:
        text = text.strip().removeprefix("|").removesuffix("|")
    return [cell.replace('"', "").strip() for cell in text.split(separator)]


def _line_up(cells: list[Cell], anchors: list[Cell], row: Row, grid: Grid) -> list[str]:
    """Each cell under the one anchor that it covers, or that covers it."""
    if len(cells) == len(anchors):
        return [cell.text for cell in cells]
    texts: list[str] = []
    for cell in cells:
        under = [
            at
            for at, anchor in enumerate(anchors)
            if (cell.start - anchor.start) * (cell.end - anchor.end) <= 0
        ]
        if len(under) != 1 or under[0] < len(texts):
            grid.unclear = grid.unclear or row.line
            grid.has_gaps |= "   " in row.text.rstrip()
            return [cell.text for cell in cells]
        texts += [""] * (under[0] - len(texts)) + [cell.text]
    return texts


def _place(texts: list[str], depth: int, line: int, grid: Grid) -> bool:
    skipped = False
    for column, text in zip(grid.columns, texts, strict=False):
        cell = read_as("loose", line, text.replace("##", "??"))
        column.marked |= bool(text)
        if len(cell.cards) > 1:
            return False
        if cell.strays:
            grid.loose.append(cell._replace(cards=[]))
        if not cell.cards:
            skipped |= bool(column.cards) and not cell.strays
            continue
        grid.has_gaps |= skipped
        if len(column.cards) < depth and not grid.unclear and not grid.loose:
            grid.floating = grid.floating or line
        column.cards += cell.cards
    return True
