"""`read_board`, for users of the rules. The reader itself is `docena.boards`."""

from __future__ import annotations

from docena.rules.games import DEFAULT_GAME, Game, find_game
from docena.rules.position import Position


def read_board(text: str | bytes, game: Game | str = DEFAULT_GAME) -> Position:
    """Read a board as people and other programs write it: see docs/command-line.md.

    Raises `NotationError`, whose `problems` name each line and card at fault.
    """
    from docena import boards  # which is built on the rules, so it cannot be imported first

    return boards.read(text, find_game(game)).position
