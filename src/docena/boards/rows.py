"""What each line of a text seems to be, taken by itself."""

from __future__ import annotations

from typing import Literal, NamedTuple, cast

from docena.boards.notation import PATTERNS
from docena.boards.spelling import Spelled, fold, normalise, read_cards, words_of
from docena.boards.vocabulary import VOCABULARY

Kind = Literal["pile", "foundations", "stock", "waste", "cells", "draw", "loose", "blank", "prose"]
"""`draw` says how many cards a draw turns. `loose` has no place in the layout."""

_HEADINGS = {
    word: cast(Kind, kind)
    for kind, words in VOCABULARY["headings"].items()
    for word in words.split()
}


class Row(NamedTuple):
    line: int
    kind: Kind
    cards: list[Spelled]
    strays: list[str]
    """The words that are not cards."""
    labelled: bool = False
    number: int | None = None
    """The pile's number, if its label has one, or the cards in a draw."""
    text: str = ""


def read_rows(text: str) -> list[Row]:
    """A row for each line."""
    lines = PATTERNS["lineEnd"].split(normalise("NFKC", PATTERNS["invisible"].sub("", text)))
    if not lines[-1]:
        lines.pop()
    lines = [PATTERNS["mailQuote"].sub("", content) for content in lines]
    # P2 alone is the two of picas, but lines that start with P1 and P2 are numbered.
    if {"1", "2"} <= {label[2] for label in map(PATTERNS["shortLabel"].match, lines) if label}:
        lines = [PATTERNS["shortLabel"].sub(r"\1 \2", content) for content in lines]
    return [read_row(line, content) for line, content in enumerate(lines, 1)]


def read_row(line: int, text: str) -> Row:
    row = _classify(line, text)
    if not row.cards and (draw := PATTERNS["drawCount"].search(text)):
        row = Row(line, "draw", [], [], number=int(draw[1] or (1 if draw[2] else 3)))
    return row._replace(text=text)


def read_as(kind: Kind, line: int, text: str) -> Row:
    """A row whose kind the layout gives, so that it has no label."""
    words = _without_empties(words_of(text))
    return Row(line, kind, *read_cards(words, line, kind == "foundations"))


def heading_kind(word: str) -> Kind | None:
    heading = PATTERNS["numberedHeading"].match(fold(word))
    return _HEADINGS.get(heading[1]) if heading else None


def _without_empties(words: list[str]) -> list[str]:
    return [word for word in words if not PATTERNS["emptyWord"].match(fold(word))]


def _classify(line: int, text: str) -> Row:
    if PATTERNS["blank"].match(text):
        return Row(line, "blank", [], [])
    words = words_of(PATTERNS["comment"].sub("", text))
    words = words[next((at for at, word in enumerate(words) if word != ">"), len(words)) :]
    if not words and not PATTERNS["emptyPile"].match(text):
        return Row(line, "prose", [], [])
    words = _without_empties(words)
    if not words:
        return Row(line, "pile", [], [])
    if kind := heading_kind(words[0]):
        numbered = words[2:3] == [":"] and PATTERNS["number"].match(words[1])
        cards, strays = read_cards(words[2 if numbered else 1 :], line, kind == "foundations")
        return Row(line, "prose" if _is_prose(cards, strays) else kind, cards, strays)
    return _read_pile(line, words)


def _read_pile(line: int, words: list[str]) -> Row:
    start, number = _find_label(words)
    cards, strays = read_cards(words[start:], line)
    if strays and ":" in words[start:]:
        colon = words.index(":", start)
        after_cards, after_strays = read_cards(words[colon:], line)
        if not after_cards:
            return Row(line, "prose", [], [])
        if not _is_prose(after_cards, after_strays):
            # "Group 2:" or "B:" names a pile, but "Home:" may not.
            is_pile = PATTERNS["ownLabel"].search(" ".join(words[:colon]))
            return Row(line, "pile", after_cards, after_strays if is_pile else strays, True, number)
    is_prose = _is_prose(cards, strays) and not (cards and number is not None)
    return Row(line, "prose" if is_prose else "pile", cards, strays, start > 0, number)


def _find_label(words: list[str]) -> tuple[int, int | None]:
    """How many words `:`, `3.` or `Pile 3:` takes up, and its number."""
    start, number = 0, None
    if named := PATTERNS["pileLabel"].match(fold(words[0])):
        start, number = 1, int(named[1]) if named[1] else None
    rest = words[start : start + 3]
    if number is None and rest and PATTERNS["number"].match(rest[0]):
        _, strays = read_cards(rest, 0)
        if strays[:1] == rest[:1]:  # and so not the 3 of "3 of hearts"
            start, number = start + 1, int(rest[0])
    if words[start : start + 1] == [":"]:
        start += 1
    elif named and number is None:
        start = 0
    return start, number


def _is_prose(cards: list[Spelled], strays: list[str]) -> bool:
    """A title may hold a word that spells a card, such as "at" or "as"."""
    return len(cards) <= len(strays) and any(
        PATTERNS["longWord"].search(fold(word)) for word in strays
    )
