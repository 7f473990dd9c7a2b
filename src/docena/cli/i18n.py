"""The command's language, and its sentences made safe for a terminal."""

from __future__ import annotations

import locale
import os
import re
import sys

from docena.locales import LANGUAGES, TECHNICAL_LANGUAGE, catalogue
from docena.rules import Card, IllegalMoveError, NotationError
from docena.text import printable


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
        if not _chosen_language(chosen):
            raise InputError(
                say("cli.bad-language", languages=", ".join(LANGUAGES), text=chosen[:20])
            )
        os.environ["DOCENA_LANG"] = chosen  # so that worker processes speak it too
    return others


def language() -> str:
    if chosen := _chosen_language(os.environ.get("DOCENA_LANG", "")):
        return chosen
    settings = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows has no such variables.
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return _locale_language(name) or TECHNICAL_LANGUAGE


def _locale_language(name: str) -> str | None:
    """Ours, if it is named as in "es_MX.UTF-8" or in Windows's "Spanish_Mexico"."""
    word = re.split("[^a-z]", name.lower())[0]
    codes = (word, locale.normalize(word).partition("_")[0])
    return next((code for code in codes if code in LANGUAGES), None)


def _chosen_language(text: str) -> str | None:
    """A person may also write "español"."""
    return _locale_language(text) or next(filter(text.lower().startswith, LANGUAGES), None)


def say(key: str, /, **blanks: object) -> str:
    return catalogue(language())(key, **blanks)


def figure(value: float, decimals: int = 0) -> str:
    return catalogue(language()).number(value, decimals)


def percent(share: float) -> int:
    """For a chance. Only a certainty is 0 or 100."""
    return round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99)


def name_card(card: Card) -> str:
    """Such as "the queen of spades"."""
    rank, suit = str(card)[0], card.suit
    name = say("card.name", rank=say(f"card.rank.{rank}"), suit=say(f"card.suit.{suit}"))
    return say("card.the", article=say(f"card.article.{rank}"), name=name)


def explain(error: InputError | NotationError | IllegalMoveError) -> list[str]:
    if isinstance(error, NotationError):
        return [
            say(f"problem.{code}", **details)
            + (f" (--game {details['game']})" if code == "other-draw" else "")
            for code, details in error.problems
        ]
    if isinstance(error, IllegalMoveError):
        reason = say(f"refusal.{error.reason}")
        return [say("problem.illegal-move", number=error.number, move=error.move, reason=reason)]
    return [str(error)]


def complain(*sentences: str) -> None:
    for sentence in sentences:
        print(printable(sentence), file=sys.stderr)
