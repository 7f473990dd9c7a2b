"""Which page an address names, in any language: `solitario` is `klondike`.

Each `addresses.toml` is read as a file, because this layer lies below `docena.locales`.
"""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files

from docena.rules.games import DEFAULT_GAME, GAMES

DAILY_PAGE = "daily"


@cache
def page_names() -> dict[str, str]:
    """From the last part of each address to its page's name, which is an address too."""
    found = (folder / "addresses.toml" for folder in (files("docena") / "locales").iterdir())
    return {
        address: name
        for file in sorted(found, key=str)
        if file.is_file()
        for name, own in tomllib.loads(file.read_text(encoding="utf-8"))["address"].items()
        for address in (name, own)
    }


def game_of_page(name: str) -> str | None:
    """The game that a page deals, if it deals one."""
    if name == DAILY_PAGE:
        return DEFAULT_GAME
    return name if name in GAMES else None


def games_by_address() -> dict[str, str]:
    return {address: game for address, name in page_names().items() if (game := game_of_page(name))}
