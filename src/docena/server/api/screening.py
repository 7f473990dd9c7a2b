"""Keeps plain addresses and blocked words out of nicknames. Players can report the rest."""

from __future__ import annotations

import re
from collections.abc import Iterable

from anyascii import anyascii

from docena.locales import LANGUAGES, catalogue
from docena.server.api.errors import ApiError

_STAND_INS = {"a": "4@", "e": "3", "i": "1!", "l": "1", "o": "0", "s": "5$", "t": "7"}
_COMMON_ENDING = "com|net|org|xyz|biz|info"
_OTHER_ENDING = "es|mx|ar|co|cl|pe|uy|ve|br|uk|us|eu|ru|io|me|tv|gg|app|bet|top|vip|xxx|site|shop"
_ADDRESS = re.compile(
    rf"""(?i: :// | \bwww\W+\w | \w\.[a-z]+/ | \d+(\.\d+){{3}} | \w\w@[\w-]+\.[a-z]{{2,3}}$
        | \w\.({_COMMON_ENDING})\b
        | \w\s(dot|punto|\.)\s ({_COMMON_ENDING}|{_OTHER_ENDING})\b )
    | \w\.({_OTHER_ENDING}|{_OTHER_ENDING.upper()})\b  # With one capital it is a name: "Juan.Ar".
    """,
    re.VERBOSE,
)


def _fold(text: str) -> str:
    """In small ASCII letters. Only ñ stays, as it makes another word: "año", "ano"."""
    return "ñ".join(anyascii(part).lower() for part in re.split("ñ|n\u0303", text.lower()))


def parts_of(word: str) -> list[str]:
    """What a blocked word is matched by: not its spaces, punctuation or asterisks."""
    return re.findall(r"[a-z0-9ñ+$]+", _fold(word))


def _pattern(word: str) -> str:
    """The whole word, written or spelt out. Beside an asterisk, other letters may touch it."""
    parts = [[f"[{sign}{_STAND_INS.get(sign, '')}]" for sign in part] for part in parts_of(word)]
    written = r"[\W_]*".join("".join(part) for part in parts)
    spelt = r"[\W_]+".join(sign for part in parts for sign in part)
    start = "" if word.startswith("*") else "(?<![a-zñ])"
    end = "" if word.endswith("*") else "(?![a-zñ])"
    return f"{start}(?:{written}|{spelt}){end}"


class Screen:
    """Every language's list applies, since all the players share a leaderboard."""

    def __init__(self, more_words: Iterable[str] = ()) -> None:
        lists = (catalogue(one).sentences.get("nickname.blocked", "") for one in LANGUAGES)
        words = [*" ".join(lists).split(), *more_words]
        self._blocked = re.compile("|".join(map(_pattern, filter(parts_of, words))))

    def check(self, nickname: str) -> None:
        if _ADDRESS.search(anyascii(nickname)):
            detail = "A nickname cannot hold a web or mail address."
            raise ApiError(422, "address-in-nickname", detail)
        split_at_capitals = re.sub("(?<=[a-z])(?=[A-Z])", " ", nickname)
        if any(self._blocked.search(_fold(form)) for form in (nickname, split_at_capitals)):
            raise ApiError(422, "blocked-nickname", "The nickname holds a word that is blocked.")
