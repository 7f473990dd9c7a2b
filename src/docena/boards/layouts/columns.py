"""A board typed as it lies: piles as columns with the top card lowest, in one block or more."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from docena.boards.layouts.grid import Column, Grid, read_grid
from docena.boards.notation import PATTERNS
from docena.boards.rows import Row
from docena.boards.sheet import Sheet
from docena.rules import Game, Problem
from docena.rules.errors import problem

_MOST_BLOCKS = 4


class Columns(NamedTuple):
    """A sheet, and the evidence that the text was meant this way."""

    sheet: Sheet
    declared: bool
    """Whether its headings number the piles on from block to block, or name another part."""
    wide: bool
    """Whether it has most of the game's piles, without the blank cells at its edges."""
    tapers: bool
    """Whether no line of a block has more cards than the one above, as is true of any columns."""
    skips_piles: bool
    """Whether it is wide, tapers and has gaps with no card under them, as lines never do."""
    has_gaps: bool
    unclear: bool


class _Block(NamedTuple):
    heading: str
    rows: list[Row]


def read_columns(rows: list[Row], game: Game) -> Columns | None:
    blocks = _find_blocks(rows, game)
    headed = all(block.heading for block in blocks)
    if not blocks or len(blocks) > (_MOST_BLOCKS if headed else 2):
        return None
    grids = []
    for heading, block in blocks:
        unlabelled = _without_row_labels(block)
        grid = read_grid(unlabelled, heading) if unlabelled else None
        if not grid:
            return None
        grids.append(grid)
    parts = [column for grid in grids for column in grid.columns if column.kind != "pile"]
    every = [column for grid in grids for column in grid.columns if column.kind == "pile"]
    marked = [column for column in every if column.marked]
    if not headed and all(len(column.cards) == 1 for column in marked):
        return None  # A line of cards is a pile.
    inner = [column for grid in grids for column in _without_margins(grid.columns)]
    columns = next((c for c in (marked, inner, every) if len(c) == game.piles), marked)
    used = [
        row for row in rows if row.kind not in ("pile", "blank", "prose") and not is_heading(row)
    ]
    used += [row for grid in grids for row in grid.loose]
    used += [Row(blocks[0].rows[0].line, c.kind, c.cards, []) for c in columns + parts]
    numbers = [n for block in blocks for n in PATTERNS["digitRun"].findall(block.heading)]
    run_on = list(map(int, numbers)) == list(range(1, max(len(numbers), 1) + 1))
    wide = 4 * len(columns) >= 3 * game.piles and len(columns) <= len(inner)
    tapers = all(len(a.cards) >= len(b.cards) for _, block in blocks for a, b in pairwise(block))
    has_gaps = any(grid.has_gaps for grid in grids)
    return Columns(
        Sheet("columns", used, grid_faults(grids)),
        declared=headed and run_on and (len(blocks) > 1 or bool(parts)),
        wide=wide,
        tapers=tapers,
        skips_piles=wide and tapers and has_gaps and not any(grid.floating for grid in grids),
        has_gaps=has_gaps,
        unclear=any(grid.unclear for grid in grids),
    )


def grid_faults(grids: list[Grid]) -> tuple[Problem, ...]:
    lines = [line for grid in grids if (line := grid.floating or grid.unclear)]
    return (problem("unaligned", line=lines[0]),) if lines else ()


def is_heading(row: Row) -> bool:
    if row.cards and row.kind != "prose" and not PATTERNS["shortLabel"].match(row.cards[0].text):
        return False
    between = PATTERNS["columnHeading"].split(row.text)
    return len(between) > 3 and all(map(PATTERNS["headingFiller"].match, between))


def _find_blocks(rows: list[Row], game: Game) -> list[_Block]:
    blocks: list[_Block] = []
    heading, is_open = "", False
    for row in rows:
        if is_heading(row):
            heading, is_open = row.text, False
        elif row.kind == "pile" and row.cards:
            if not is_open:
                blocks.append(_Block(heading, []))
            blocks[-1].rows.append(row)
            heading, is_open = "", True
        elif row.kind != "prose":
            is_open = False
    if not blocks or any(block.heading for block in blocks[1:]):
        return blocks
    double_spaced = len(blocks) > 2 and all(len(block.rows) == 1 for block in blocks)
    if double_spaced or len(blocks[0].rows[0].cards) == game.piles:
        return [_Block(blocks[0].heading, [row for block in blocks for row in block.rows])]
    return blocks


def _without_row_labels(rows: list[Row]) -> list[Row] | None:
    """Blanks a spreadsheet's row numbers. Any other label says that the line is a pile."""
    unlabelled = []
    for number, row in enumerate(rows, 1):
        label = PATTERNS["rowLabel"].match(row.text)
        if not label or int(label[3]) != number:
            return None if any(row.labelled for row in rows) else rows
        text = label[1] + " " * len(label[2]) + row.text[label.end(2) :]
        unlabelled.append(row._replace(text=text))
    return unlabelled


def _without_margins(columns: list[Column]) -> list[Column]:
    marked = [at for at, column in enumerate(columns) if column.marked and column.kind == "pile"]
    return columns[marked[0] : marked[-1] + 1] if marked else []
