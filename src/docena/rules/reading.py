"""`read_board` where the manual shows it. The reader itself is `docena.boards`."""

from __future__ import annotations

from docena.rules.games import DEFAULT_GAME, Game
from docena.rules.position import Position


def read_board(text: str | bytes, game: Game | str = DEFAULT_GAME) -> Position:
    """Read a board as people and other programs write it: see `docena.boards.read_board`."""
    from docena import boards  # which is built on the rules, so it cannot be imported first

    return boards.read_board(text, game)
