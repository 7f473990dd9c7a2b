"""Which layout a text is in. Marks decide, and a text that two layouts fit is refused."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, takewhile

from docena.boards.checking import Checked, check
from docena.boards.layouts.columns import Columns, is_heading, read_columns
from docena.boards.layouts.klondike_solver import read_numbered
from docena.boards.layouts.lines import read_lines
from docena.boards.layouts.minimal_klondike import read_diagram, read_digits
from docena.boards.layouts.sigoden import read_labelled
from docena.boards.layouts.solvitaire import read_json, read_printout
from docena.boards.notation import PATTERNS
from docena.boards.rows import Row, read_as
from docena.boards.sheet import Sheet
from docena.boards.spelling import words_of
from docena.rules import Game, Problem
from docena.rules.errors import problem

_MARKED = (read_digits, read_json, read_printout, read_diagram, read_labelled, read_numbered)
_IN_DOUBT = (problem("lines-or-columns"),)
_MOST_BLANKS_IN_COLUMNS = 2
"""More blank lines than this are empty piles, and not the space between blocks."""


def choose_layout(rows: list[Row], game: Game) -> Sheet:
    for read in _MARKED:
        if sheet := read(rows, game):
            return sheet._replace(rows=[row for row in rows if row.kind == "draw"] + sheet.rows)
    options = ((_lines_or_columns(one, game), one) for one in _readings(rows))
    sheet, chosen = min(options, key=lambda one: (_off_by(one[0], game), not _fits(one[0], game)))
    faults = tuple(islice(_doubts(rows, sheet.layout), 1)) or sheet.faults
    titles = " ".join(row.text for row in chosen if row.kind == "prose" and not is_heading(row))
    return sheet._replace(faults=faults, unused=" ".join(words_of(titles)[:20]))


def _doubts(rows: list[Row], layout: str) -> Iterator[Problem]:
    """Text that the layout passed over, and that could give the cards another meaning."""
    labelled = any(PATTERNS["labelledPile"].match(row.text) for row in rows)
    for row in rows:
        like_sigoden = labelled and len(row.cards) > 1 and PATTERNS["stockLine"].match(row.text)
        if like_sigoden or PATTERNS["foreignStock"].search(row.text):
            yield problem("stock-direction", line=row.line)
        elif _may_give_an_order(row, layout):
            yield problem("unread-text", line=row.line)


def _may_give_an_order(row: Row, layout: str) -> bool:
    """A note on the order, or a header that does anything but count up."""
    if PATTERNS["usualOrder"].search(row.text):
        return False
    if PATTERNS["orderNote"].search(row.text):
        return True
    is_text = row.kind == "prose" or (row.strays and not row.cards)
    cells = PATTERNS["cellEnd"].split(row.text)
    if not is_text or len(cells) < 3 or sum(map(bool, map(words_of, cells))) < 2:
        return False
    if layout == "columns" and is_heading(row):
        return False
    return bool(PATTERNS["partWord"].search(row.text) or not PATTERNS["countsUp"].match(row.text))


def _readings(rows: list[Row]) -> list[list[Row]]:
    """A label may also name the first few lines under it, or all of them, but not every pile."""
    readings = [rows]
    parts = (row for row in rows if row.kind in ("foundations", "stock", "waste"))
    for heading in [row for row in parts if row.kind != "foundations" or not row.cards][:3]:
        at = heading.line
        unlabelled = takewhile(
            lambda row: row.kind in ("pile", "prose") and not row.labelled, rows[at:]
        )
        named = (read_as(heading.kind, row.line, row.text) for row in unlabelled)
        under = list(takewhile(lambda row: row.cards and not row.strays, named))
        counts = sorted({*range(min(len(under), 4) + 1), len(under)})
        readings = [[*one[:at], *under[:n], *one[at + n :]] for n in counts for one in readings]
    return [rows, *(one for one in readings[1:] if any(row.kind == "pile" for row in one))]


def _fits(sheet: Sheet, game: Game) -> bool:
    return isinstance(check(sheet, game), Checked)


def _off_by(sheet: Sheet, game: Game) -> int:
    return abs(len(sheet.piles) - game.piles)


def _lines_or_columns(rows: list[Row], game: Game) -> Sheet:
    lines, columns = read_lines(rows, game), read_columns(rows, game)
    if not columns:
        return lines
    if columns.declared:
        return columns.sheet
    lines_fit, columns_fit = _fits(lines, game), _fits(columns.sheet, game)
    if not lines_fit:
        return columns.sheet if columns_fit else _nearer(lines, columns, game)
    if columns_fit and columns.skips_piles:
        return columns.sheet
    if game.draw and not columns_fit:
        return lines  # The rows of a table do not form runs by chance.
    # With no runs to check, any thirteen lines are piles, even columns that lost their spacing.
    blanks = sum(bool(PATTERNS["blank"].match(pile.text)) for pile in lines.piles)
    by_shape = columns.wide and columns.tapers and blanks <= _MOST_BLANKS_IN_COLUMNS
    by_gaps = columns.has_gaps and not columns.unclear
    if by_gaps or (by_shape and (columns_fit or columns.sheet.faults)):
        return lines._replace(faults=_IN_DOUBT)
    return lines


def _nearer(lines: Sheet, columns: Columns, game: Game) -> Sheet:
    """Neither is a board, so this only chooses whose faults are told."""
    across, down = _off_by(columns.sheet, game), _off_by(lines, game)
    if columns.skips_piles or (columns.wide and across < down):
        return columns.sheet
    is_square = columns.wide and columns.tapers and across == down == 0
    return lines._replace(faults=_IN_DOUBT) if is_square and not game.draw else lines
