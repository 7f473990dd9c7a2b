"""The careful way to read a board, in any layout."""

from __future__ import annotations

from docena.boards.checking import Checked, check, first_unknown
from docena.boards.choosing import choose_layout
from docena.boards.rows import Row, read_rows
from docena.boards.sheet import Sheet
from docena.rules import GAMES, Game, NotationError, Position, Problem, View
from docena.rules.errors import problem

_SIGNS_OF_ANOTHER_GAME = (
    "no-stock",
    "none-hidden",
    "all-face-up",
    "pile-count",
    "empty-piles",
    "empty-columns",
)


def read_pasted(text: str, game: Game) -> tuple[Position, str, str]:
    """The position, the name of its layout, and the unused text."""
    rows = read_rows(text)
    sheet = choose_layout(rows, game)
    if (unknown := first_unknown(sheet.rows)) and _is_klondike(sheet, game):
        raise NotationError(problem("unknown-cards", line=unknown.line, text=unknown.text))
    return _accept(rows, sheet, game).position, sheet.layout, sheet.unused


def read_pasted_view(text: str, game: Game) -> View:
    rows = read_rows(text)
    return View.of(*_accept(rows, choose_layout(rows, game), game))


def _is_klondike(sheet: Sheet, game: Game) -> bool:
    has_stock = any(row.kind == "stock" and row.cards for row in sheet.rows)
    return has_stock or bool(game.draw and len(sheet.piles) == game.piles)


def _accept(rows: list[Row], sheet: Sheet, game: Game) -> Checked:
    checked = check(sheet, game)
    if isinstance(checked, Checked):
        return checked
    first, *others = checked
    if first.code in _SIGNS_OF_ANOTHER_GAME:
        first = Problem(first.code, {**first.details, **_games_that_fit(rows, game)})
    raise NotationError(first, *others)


def _games_that_fit(rows: list[Row], tried: Game) -> dict[str, str]:
    names = [
        name
        for name, game in GAMES.items()
        if game != tried and isinstance(check(choose_layout(rows, game), game), Checked)
    ]
    return {"game" if len(names) == 1 else "games": ", ".join(names)} if names else {}
