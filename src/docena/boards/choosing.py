"""Which layout a text is in. Marks decide, and a text that two layouts fit is refused."""

from __future__ import annotations

from docena.boards.checking import check
from docena.boards.layouts.columns import read_columns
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
    lines = read_lines(rows, game)
    columns = read_columns(rows, game)
    if not columns:
        return lines
    across, down = len(columns.sheet.piles), len(lines.piles)
    wide = 4 * across >= 3 * game.piles and not columns.padded
    shaped = wide and columns.tapers
    if columns.numbered_blocks or (shaped and columns.has_gaps and not columns.floating):
        return columns.sheet
    lines_fit, columns_fit = (isinstance(check(s, game), Position) for s in (lines, columns.sheet))
    if lines_fit:
        # With no runs to check, any thirteen lines are piles, even columns that lost their spacing.
        blanks = sum(bool(PATTERNS["blank"].match(pile.text)) for pile in lines.piles)
        squeezed = not game.draw and bool(columns.sheet.faults)
        doubtful = shaped and blanks <= _MOST_BLANKS_IN_COLUMNS and (columns_fit or squeezed)
        doubtful |= columns.has_gaps and (columns_fit or not (game.draw or columns.unclear))
    elif columns_fit or (wide and abs(across - game.piles) < abs(down - game.piles)):
        return columns.sheet
    else:
        doubtful = shaped and across == down == game.piles and not game.draw
    return lines._replace(faults=(problem("lines-or-columns"),)) if doubtful else lines
