"""`--blocked-words`: the owner's own list of what no nickname may hold."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated

import typer

from docena.boards.decoding import decode
from docena.cli.i18n import InputError, complain, say
from docena.cli.options import open_input
from docena.rules import NotationError
from docena.server.api.nicknames import LONGEST_NICKNAME
from docena.server.api.screening import parts_of

MOST_WORDS = 5000
LARGEST_FILE = 1024 * 1024

BlockedWordsOption = Annotated[
    str,
    typer.Option(
        "--blocked-words",
        metavar="FILE",
        envvar="DOCENA_BLOCKED_WORDS",
        help=say("cli.blocked-words.help"),
    ),
]

_SEPARATORS = re.compile(r"[,;\t|]")
_BULLET = re.compile(r"^\s*(?:[-*•]\s+|\d+[.)]\s*(?=\D)|\d+\s+(?=[^\W\d]))")
_NUMBER = re.compile(r"\d[\d.:/ -]*")
_AROUND_A_WORD = " \xa0\"'“”‘’«»[]\ufeff\x1a"

_Row = tuple[int, list[str]]
"""A line's number, and its cells."""


def read_blocked_words(name: str) -> list[str]:
    """Words or phrases, with line ends, commas, semicolons or tabs between them."""
    if not name:
        return []
    with open_input(name) as file:
        content = file.read(LARGEST_FILE + 1)
    too_long = InputError(say("cli.blocked-words.too-long", name=name, most=MOST_WORDS))
    not_text = InputError(say("cli.blocked-words.not-text", name=name))
    if len(content) > LARGEST_FILE:
        raise too_long
    try:
        text = decode(content)
    except NotationError:
        raise not_text from None
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise not_text
    rows = [(number, _cells(line)) for number, line in enumerate(text.splitlines(), 1)]
    words = []
    for number, cells in _without_numbering([row for row in rows if any(row[1])], name):
        for word in filter(parts_of, cells):
            if len(word.replace(" ", "").strip("*")) > LONGEST_NICKNAME:
                complain(say("cli.blocked-words.unused", name=name, line=number, text=word[:40]))
            else:
                words.append(word)
    if len(words) > MOST_WORDS:
        raise too_long
    return words


def _cells(line: str) -> list[str]:
    cells = _SEPARATORS.split(line.partition("#")[0])
    return [" ".join(_BULLET.sub("", cell).strip(_AROUND_A_WORD).split()) for cell in cells]


def _without_numbering(rows: list[_Row], name: str) -> Iterator[_Row]:
    """A table's row numbers, counts and dates are no words, and nor is the heading over them."""
    is_numbered = [len(cells) > 1 and any(map(_NUMBER.fullmatch, cells)) for _, cells in rows]
    first = is_numbered.index(True) if 2 * sum(is_numbered) >= len(rows) > 0 else 0
    for number, _ in rows[:first]:
        complain(say("cli.blocked-words.heading", name=name, line=number))
    for (number, cells), has_number in zip(rows[first:], is_numbered[first:], strict=True):
        words = [cell for cell in cells if cell and not (has_number and _NUMBER.fullmatch(cell))]
        if has_number and len(words) > 1:
            raise InputError(say("cli.blocked-words.columns", name=name, line=number))
        yield number, words
