"""Reads boards: the canonical form quickly, and anything else with care."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from docena.boards.canonical import read_canonical, read_canonical_view
from docena.boards.decoding import decode
from docena.rules import DEFAULT_GAME, Game, NotationError, Position, View, find_game
from docena.rules.errors import problem

LARGEST_BOARD = 64 * 1024
"""In bytes."""

_Read = TypeVar("_Read")


class Reading(NamedTuple):
    position: Position
    layout: str
    """Such as `lines`, `columns` or `json`: a key of the `read-as` catalogue."""
    unused: str = ""


def read(text: str | bytes, game: Game | str | None = None) -> Reading:
    """With no game, a board's `DrawCount` may choose one.

    Raises `NotationError`, whose `problems` name each line and card at fault.
    """
    return _in_its_game(_read, _as_text(text), game, DEFAULT_GAME)


def read_view(text: str | bytes, game: Game | str | None = None) -> View:
    """As `read`, but a Klondike board may have `??` for each card that has not been seen.

    With no game, it is Klondike, and a board's `DrawCount` may choose the draw.
    """
    return _in_its_game(_read_view, _as_text(text), game, "klondike")


def _in_its_game(
    reader: Callable[[str, Game], _Read], text: str, game: Game | str | None, default: str
) -> _Read:
    try:
        return reader(text, find_game(default if game is None else game))
    except NotationError as error:
        code, details = error.problems[0]
        if game is not None or code != "other-draw":
            raise
    return reader(text, find_game(str(details["game"])))


def _as_text(text: str | bytes) -> str:
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"a board is str or bytes, not {type(text).__name__}")
    if isinstance(text, str) and len(text) <= LARGEST_BOARD and not text.isascii():
        size = len(text.encode(errors="surrogatepass"))
    else:
        size = len(text)
    if size > LARGEST_BOARD:
        raise NotationError(problem("too-large", limit=LARGEST_BOARD // 1024))
    return text if isinstance(text, str) else decode(text)


def _read(text: str, game: Game) -> Reading:
    try:
        return Reading(read_canonical(text, game), "lines")
    except (LookupError, ValueError):
        pass  # and go on outside the handler, so that a refusal has no misleading cause
    from docena.boards.pasted import read_pasted  # A canonical board never waits for the layouts.

    return Reading(*read_pasted(text, game))


def _read_view(text: str, game: Game) -> View:
    with suppress(LookupError, ValueError):
        return read_canonical_view(text, game)
    from docena.boards.pasted import read_pasted_view

    return read_pasted_view(text, game)
