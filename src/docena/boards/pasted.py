"""The careful way to read a board, in any layout."""

from __future__ import annotations

from docena.boards.checking import check
from docena.boards.choosing import choose_layout
from docena.boards.rows import Row, read_rows
from docena.rules import GAMES, Game, NotationError, Position, Problem

_SIGNS_OF_ANOTHER_GAME = ("no-stock", "all-face-up", "pile-count", "empty-piles", "empty-columns")


def read_pasted(text: str, game: Game) -> tuple[Position, str, str]:
    """The position, the name of its layout, and the unused text."""
    rows = read_rows(text)
    sheet = choose_layout(rows, game)
    checked = check(sheet, game)
    if isinstance(checked, Position):
        return checked, sheet.layout, sheet.unused
    first, *others = checked
    if first.code in _SIGNS_OF_ANOTHER_GAME:
        first = Problem(first.code, {**first.details, **_games_that_fit(rows, game)})
    raise NotationError(first, *others)


def _games_that_fit(rows: list[Row], tried: Game) -> dict[str, str]:
    names = [
        name
        for name, game in GAMES.items()
        if game != tried and isinstance(check(choose_layout(rows, game), game), Position)
    ]
    return {"game" if len(names) == 1 else "games": ", ".join(names)} if names else {}
