"""Which layout a text is in. Marks decide, and a text that two layouts fit is refused."""

from __future__ import annotations

from docena.boards.checking import check
from docena.boards.layouts.columns import Columns, read_columns
from docena.boards.layouts.klondike_solver import read_numbered
from docena.boards.layouts.lines import read_lines
from docena.boards.layouts.minimal_klondike import read_diagram, read_digits
from docena.boards.layouts.sigoden import read_labelled
from docena.boards.layouts.solvitaire import read_json, read_printout
from docena.boards.notation import PATTERNS
from docena.boards.rows import Row
from docena.boards.sheet import Sheet
from docena.rules import Game, Position
from docena.rules.errors import problem

_MARKED = (read_digits, read_json, read_printout, read_diagram, read_labelled, read_numbered)
_MOST_BLANKS_IN_COLUMNS = 2
"""More blank lines than this are empty piles, and not the space between blocks."""


def choose_layout(rows: list[Row], game: Game) -> Sheet:
    for read in _MARKED:
        if sheet := read(rows, game):
            return sheet._replace(rows=[row for row in rows if row.kind == "draw"] + sheet.rows)
    return _lines_or_columns(rows, game)


def _lines_or_columns(rows: list[Row], game: Game) -> Sheet:
    lines, columns = read_lines(rows, game), read_columns(rows, game)
    if not columns:
        return lines
    if columns.numbered_blocks:
        return columns.sheet
    lines_fit, columns_fit = (isinstance(check(s, game), Position) for s in (lines, columns.sheet))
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
        return _in_doubt(lines)
    return lines


def _nearer(lines: Sheet, columns: Columns, game: Game) -> Sheet:
    """Neither is a board, so this only chooses whose faults are told."""
    across, down = (abs(len(sheet.piles) - game.piles) for sheet in (columns.sheet, lines))
    if columns.skips_piles or (columns.wide and across < down):
        return columns.sheet
    is_square = columns.wide and columns.tapers and across == down == 0
    return _in_doubt(lines) if is_square and not game.draw else lines


def _in_doubt(lines: Sheet) -> Sheet:
    return lines._replace(faults=(problem("lines-or-columns"),))
