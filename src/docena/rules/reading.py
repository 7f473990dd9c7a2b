"""`read_board` and `read_view`, for users of the rules. The reader itself is `docena.boards`."""

from __future__ import annotations

from docena.rules.games import DEFAULT_GAME, Game, find_game
from docena.rules.position import Position
from docena.rules.view import View


def read_board(text: str | bytes, game: Game | str = DEFAULT_GAME) -> Position:
    """Read a board as people and other programs write it: see docs/command-line.md.

    Raises `NotationError`, whose `problems` name each line and card at fault.
    """
    from docena import boards  # which is built on the rules, so it cannot be imported first

    return boards.read(text, find_game(game)).position


def read_view(text: str | bytes, game: Game | str = "klondike") -> View:
    """As `read_board`, but a Klondike board may have `??` for each card that has not been seen."""
    from docena import boards

    return boards.read_view(text, find_game(game))
