"""The words that boards are written with, gathered from each language's `board.toml`.

They are read as files, because this layer lies below `docena.locales`.
"""

from __future__ import annotations

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any, TypedDict

from docena.rules import RANKS, SUITS
from docena.text import without_accents

_SYMBOLS = {"H": "♥ ♡ ❤", "C": "♣ ♧", "D": "♦ ♢", "S": "♠ ♤"}
_HEADINGS = ("foundations", "stock", "waste", "cells")
_PHRASES = ("of", "empty", "pile", "row", "draw", "draw-one", "draw-three")
_ORDERS = ("order", "bottom-first", "bottom")


class Vocabulary(TypedDict):
    """The page's reader is sent this too. Words are folded, with spaces between them."""

    ranks: list[str]
    suits: list[str]
    """Each begins with the suit's symbol."""
    headings: dict[str, str]
    alphabets: list[str]
    """The ways to write the four suits as letters, the canonical one first."""
    blanks: dict[str, str]
    """What stands for each `%name%` in the patterns of notation.json."""


def _choices(lists: Iterable[str]) -> list[str]:
    choices = (choice.strip() for listed in lists for choice in listed.split(","))
    return list(dict.fromkeys(filter(None, choices)))


def _folded(lists: Iterable[str]) -> str:
    return without_accents(" ".join(_choices(lists))).upper()


def _letter_pattern(letter: str) -> str:
    # Python's patterns ignore the case of ASCII letters only.
    if letter.isascii() and (letter.isalnum() or letter == " "):
        return letter.upper()
    return f"[{without_accents(letter).upper()}{letter.lower()}{letter.upper()}]"


def _pattern(lists: Iterable[str]) -> str:
    longest_first = sorted(_choices(lists), key=len, reverse=True)
    return "|".join("".join(map(_letter_pattern, choice)) for choice in longest_first)


def _gather() -> Vocabulary:
    found = (folder / "board.toml" for folder in (files("docena") / "locales").iterdir())
    languages: list[dict[str, Any]] = [
        tomllib.loads(file.read_text(encoding="utf-8"))["board-words"]
        for file in sorted(found, key=str)
        if file.is_file()
    ]
    alphabets = list(dict.fromkeys([SUITS, *(_folded([one["suit-letters"]]) for one in languages)]))
    return {
        "ranks": [_folded(one["rank"][rank] for one in languages) for rank in RANKS],
        "suits": [
            f"{_SYMBOLS[suit]} {_folded(one['suit'][suit] for one in languages)}" for suit in SUITS
        ],
        "headings": {
            kind: _folded(one["heading"][kind] for one in languages) for kind in _HEADINGS
        },
        "alphabets": alphabets,
        "blanks": {name: _pattern(one[name] for one in languages) for name in _PHRASES + _ORDERS}
        | {
            "stock": _pattern(one["heading"]["stock"] for one in languages),
            "part": _pattern(one["heading"][kind] for one in languages for kind in _HEADINGS),
            "suit-letters": "".join(sorted(set("".join(alphabets)))),
        },
    }


VOCABULARY = _gather()
