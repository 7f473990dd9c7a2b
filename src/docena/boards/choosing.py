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
    wide_enough = 4 * across >= 3 * game.piles
    counts_blanks = any(PATTERNS["blank"].match(pile.text) for pile in lines.piles)
    if columns.has_gaps and wide_enough and (counts_blanks or not columns.floating):
        return columns.sheet
    if columns.numbered_blocks:
        return columns.sheet
    lines_fit, columns_fit = (isinstance(check(s, game), Position) for s in (lines, columns.sheet))
    same_shape = across == down == game.piles and not columns.sheet.faults
    if same_shape and lines_fit == columns_fit and not (counts_blanks or columns.padded):
        return lines._replace(faults=(problem("lines-or-columns"),))
    if lines_fit or columns_fit:
        return lines if lines_fit else columns.sheet
    # Neither is a board, so the nearer one says what is wrong.
    nearer = abs(across - game.piles) < abs(down - game.piles)
    return columns.sheet if wide_enough and nearer and not columns.padded else lines
