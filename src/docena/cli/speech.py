"""The command's language, and its sentences made safe for a terminal."""

from __future__ import annotations

import locale
import os
import sys

from docena.locales import LANGUAGES, catalogue
from docena.rules import Card, IllegalMoveError, NotationError


class InputError(Exception):
    """Bad input, already put into a sentence. The command prints it and exits with 2."""


def choose_language(arguments: list[str]) -> list[str]:
    """Obey `--lang` wherever it stands, and return the other arguments."""
    others = []
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if name != "--lang":
            others.append(argument)
            continue
        chosen = value if equals else next(remaining, "")
        if chosen[:2].lower() not in LANGUAGES:
            raise InputError(say("cli.bad-language", text=chosen[:20]))
        os.environ["DOCENA_LANG"] = chosen  # so that worker processes speak it too
    return others


def language() -> str:
    chosen = os.environ.get("DOCENA_LANG", "")[:2].lower()
    if chosen in LANGUAGES:
        return chosen
    settings = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows has no such variables, and names the locale "Spanish_Mexico".
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "es" if name.lower().startswith(("es", "spanish")) and name[:3] != "Est" else "en"


def say(key: str, /, **blanks: object) -> str:
    return catalogue(language())(key, **blanks)


def figure(value: float, decimals: int = 0) -> str:
    return catalogue(language()).number(value, decimals)


def name_card(card: Card) -> str:
    """Such as "the queen of spades"."""
    rank, suit = str(card)[0], card.suit
    name = say("card.name", rank=say(f"card.rank.{rank}"), suit=say(f"card.suit.{suit}"))
    return say(
        "card.the", article=say(f"card.article.{rank if rank in 'JQ' else 'other'}"), name=name
    )


def explain(error: InputError | NotationError | IllegalMoveError) -> list[str]:
    if isinstance(error, NotationError):
        return [say(f"problem.{code}", **details) for code, details in error.problems]
    if isinstance(error, IllegalMoveError):
        reason = say(f"refusal.{error.reason}")
        return [say("problem.illegal-move", number=error.number, move=error.move, reason=reason)]
    return [str(error)]


def printable(text: str) -> str:
    """With control characters escaped, so that someone's text cannot drive the terminal."""
    return "".join(
        letter if letter.isprintable() or letter == "\xa0" else ascii(letter)[1:-1]
        for letter in text
    )


def complain(*sentences: str) -> None:
    for sentence in sentences:
        print(printable(sentence), file=sys.stderr)
