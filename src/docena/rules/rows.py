"""What each line of a pasted board is. client/boards/rows.ts is this module's twin."""

from __future__ import annotations

import re
import unicodedata
from typing import Literal, NamedTuple

from docena.rules.spelling import Spelled, fold, read_cards

Kind = Literal["pile", "foundations", "stock", "waste", "cells", "blank", "prose"]

_HEADING_WORDS: dict[Kind, str] = {
    "foundations": "FOUNDATIONS FOUNDATION FOUNDS BASES BASE FUNDACIONES",
    "stock": "TALON STOCK DECK MAZO",
    "waste": "WASTE DESCARTE DESCARTES",
    "cells": "FREECELLS FREECELL FC CELDAS",
}
_HEADINGS = {word: kind for kind, words in _HEADING_WORDS.items() for word in words.split()}
_PILE_WORD = re.compile("(?:PILE|PILA|COLUMNA?|COL|STACK|MONTON|TABLEAU)([0-9]{1,2})?")
_SHORT_LABEL = re.compile("[PC]([0-9]{1,2})")
_NUMBER = re.compile("[0-9]{1,2}")
_LONG_WORD = re.compile("[A-Z]{4}")
_EMPTY_WORDS = {"EMPTY", "NONE", "VACIA", "VACIO", "VACIAS", "HUECO"}

_INVISIBLE = re.compile(
    r"[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
    r"|\x1b\[[0-9;]*m"  # a terminal's colours
)
# Also a board copied out of JSON, as a string or as a list of lists.
_LINE_END = re.compile(r"""\r?\r?\n|[\r\v\f\x85\u2028\u2029]|(?:\\r)?\\n|, ?(?=\[["'\]])""")
_PILE_END = re.compile(r"[/|;]| (?=:|Talon:|Waste:)")
_COMMENT = re.compile(r"(?:#(?![0-9])|//).*")
_WORD = re.compile(r"""[<>:]|[^<>: \t,;|/.=*_`'"‘’“”«»()\[\]{}#•·\u2010-\u2015\u2212-]+""")
_BLANK = re.compile(r'[ \t,;"]*')
_EMPTY_PILE = re.compile(r'[ \t,;"]*(?:--?|[–—]|\[+ ?\]+)[ \t,;"]*')


class Row(NamedTuple):
    line: int
    kind: Kind
    cards: list[Spelled]
    strays: list[str]
    """The words that are not cards."""
    labelled: bool = False
    number: int | None = None
    """The pile's number, if its label has one."""


def read_rows(text: str) -> list[Row]:
    lines = _LINE_END.split(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)))
    if not lines[-1]:
        lines.pop()
    if len(lines) == 1:
        return [_read_row(1, part) for part in _PILE_END.split(lines[0])]
    rows = [_read_row(line, content) for line, content in enumerate(lines, 1)]
    dealt = [row for row in rows if row.kind == "pile" and row.cards]
    numbered = any(row.number is not None for row in dealt)
    first, last = (dealt[0].line, dealt[-1].line) if dealt else (0, 0)

    def is_title(row: Row) -> bool:
        if row.kind != "pile" or row.cards:
            return False
        if row.strays and all(map(_NUMBER.fullmatch, row.strays)):  # a spreadsheet's heading
            return not first < row.line < last
        if row.number is not None:
            return bool(dealt) and not numbered
        return bool(row.strays) and not row.labelled and not first < row.line < last

    return [row._replace(kind="prose") if is_title(row) else row for row in rows]


def _read_row(line: int, content: str) -> Row:
    words = _WORD.findall(_COMMENT.sub("", content))
    while words and words[0] == ">":  # quoted in an e-mail
        del words[0]
    if not words and not _EMPTY_PILE.fullmatch(content):
        return Row(line, "blank" if _BLANK.fullmatch(content) else "prose", [], [])
    words = [word for word in words if fold(word) not in _EMPTY_WORDS]
    if not words:
        return Row(line, "pile", [], [])
    if kind := _HEADINGS.get(fold(words[0])):
        cards, strays = read_cards(words[1:], foundations=kind == "foundations")
        return Row(line, "prose" if _is_prose(cards, strays) else kind, cards, strays)
    return _read_pile(line, words)


def _read_pile(line: int, words: list[str]) -> Row:
    start, number = _find_label(words)
    cards, strays = read_cards(words[start:])
    # A label of the writer's own, such as "Left:", counts only if cards follow it.
    if strays and ":" in words[start:]:
        after_cards, after_strays = read_cards(words[words.index(":", start) :])
        if after_cards and not _is_prose(after_cards, after_strays):
            return Row(line, "pile", after_cards, after_strays, True, number)
        if not after_cards:
            return Row(line, "prose", [], [])
    is_prose = _is_prose(cards, strays) and not (cards and number is not None)
    return Row(line, "prose" if is_prose else "pile", cards, strays, start > 0, number)


def _find_label(words: list[str]) -> tuple[int, int | None]:
    """How many words `:`, `3.` or `Pile 3:` takes up, and its number."""
    start, number = 0, None
    if named := _PILE_WORD.fullmatch(fold(words[0])):
        start, number = 1, int(named[1]) if named[1] else None
    rest = words[start : start + 3]
    if number is None and rest and _NUMBER.fullmatch(rest[0]):
        _, strays = read_cards(rest)
        if strays[:1] == rest[:1]:  # and so not the 3 of "3 of hearts"
            start, number = start + 1, int(rest[0])
    elif words[1:2] == [":"] and (short := _SHORT_LABEL.fullmatch(fold(words[0]))):
        start, number = 1, int(short[1])
    if words[start : start + 1] == [":"]:
        start += 1
    elif named and number is None:
        start = 0
    return start, number


def _is_prose(cards: list[Spelled], strays: list[str]) -> bool:
    """A title may hold a word that spells a card, such as "at" or "as"."""
    return len(cards) <= len(strays) and any(_LONG_WORD.search(fold(word)) for word in strays)
