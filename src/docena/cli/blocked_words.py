"""`--blocked-words`: the owner's own list of what no nickname may hold."""

from __future__ import annotations

import re
from typing import Annotated

import typer

from docena.boards.decoding import decode
from docena.cli.options import open_input
from docena.cli.speech import InputError, complain, say
from docena.server.api.nicknames import LONGEST_NICKNAME
from docena.server.api.screening import signs_of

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
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_AROUND_A_WORD = " \xa0\"'“”‘’«»[]\ufeff\x1a"


def read_blocked_words(name: str) -> list[str]:
    """Words or phrases, with line ends, commas, semicolons or tabs between them."""
    if not name:
        return []
    with open_input(name) as file:
        content = file.read(LARGEST_FILE + 1)
    too_long = InputError(say("cli.blocked-words.too-long", name=name, most=MOST_WORDS))
    if len(content) > LARGEST_FILE:
        raise too_long
    text = decode(content)
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise InputError(say("cli.blocked-words.not-text", name=name))
    words = []
    for number, line in enumerate(text.splitlines(), 1):
        for cell in _SEPARATORS.split(_BULLET.sub("", line.partition("#")[0])):
            word = " ".join(cell.strip(_AROUND_A_WORD).split())
            if len(word) > 2 * LONGEST_NICKNAME or len(signs_of(word)) > LONGEST_NICKNAME:
                complain(say("cli.blocked-words.unused", name=name, line=number, text=word[:40]))
            elif signs_of(word):
                words.append(word)
            if len(words) > MOST_WORDS:
                raise too_long
    return words
