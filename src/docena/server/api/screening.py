"""Keeps addresses and blocked words out of nicknames, and lets ordinary names through."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby, pairwise

from docena.locales import LANGUAGES, catalogue
from docena.server.api.errors import ApiError

# Cyrillic and Greek letters that pass for Latin ones, and other scripts' full stops.
_LOOKALIKES = str.maketrans("авсеһніјкморѕтухαεικορτυχ。․", "abcehhijkmopstyxaeikoptux..")
_STAND_INS = {
    "a": "4@",
    "e": "3€",
    "i": "1!¡|",
    "l": "1|",
    "o": "0",
    "s": "5$",
    "t": "7",
}
_LETTER = r"[^\W\d_]"
_GAP = r"[\W_]*"

# Any word after a dot could be a domain's ending, but most are surnames: "Ana.Ruiz".
_SURE_ENDING = "c[o0]m|n[e3]t|[o0]rg|xyz|biz"
_ENDING = (
    f"(?:{_SURE_ENDING}|inf[o0]|gov|app|dev|bet|top|vip|win|fun|xxx|sex|porn|club|shop|site"
    "|link|live|blog|store|online|casino|click|games?|tech|website|onion"
    "|es|mx|ar|co|cl|pe|uy|ve|br|pt|uk|us|eu|fr|it|nl|ru|cn|io|me|tv|gg|cc|ly|tk|to|ws)"
    rf"(?!{_LETTER})"
)
_DOT = r"(?:\.|\s\.\s?|\s?[(\[{<]\s?(?:\.|dot|punto)\s?[)\]}>]\s?|[\s_-](?:d[o0]t|punt[o0])[\s_-])"
_AT = r"(?:@|[\W_](?:at|arroba)[\W_])"
_ADDRESS = re.compile(
    "|".join(
        [
            rf"://|\bh[tx]{{2}}ps?\b|\bwww[\W_]+\w|\w\.{_LETTER}{{2,}}/|\d+(?:\.\d+){{3}}",
            rf"\w{_DOT}{_ENDING}",
            rf"\w(?:[.,·•]\s?|\s?(?:dot|punto)\s?)(?:{_SURE_ENDING})(?!{_LETTER})",
            rf"\w{_GAP}{_AT}{_GAP}(?:gmail|hotmail|outlook|yahoo|icloud|proton)",
            rf"\w\w@[\w-]+\.{_LETTER}{{2,3}}$",  # After one letter it is an "a": "M@ri.Paz".
        ]
    )
)


def fold(text: str) -> str:
    """In plain small letters. Only ñ keeps its mark, as it makes another word: "año", "ano"."""
    small = unicodedata.normalize("NFKD", text).casefold().replace("n\u0303", "ñ")
    seen = (sign for sign in small if unicodedata.category(sign) not in ("Mn", "Me", "Cf"))
    return "".join(seen).translate(_LOOKALIKES)


def signs_of(word: str) -> str:
    """What a blocked word is matched by: not its spaces, punctuation or asterisks."""
    return "".join(_parts(word))


def _parts(word: str) -> list[str]:
    runs = groupby(fold(word), lambda sign: unicodedata.category(sign)[0] in "PZ")
    return ["".join(run) for is_gap, run in runs if not is_gap]


def _pattern(word: str) -> str:
    """The whole word. Beside an asterisk, other letters may touch it.

    Uneven spacing counts only if it is all of the nickname, as in "pu ta" but not "Put a card".
    """
    signs = signs_of(word)
    start = f"(?<!{_LETTER})" if signs[0].isalpha() and word[0] != "*" else ""
    end = f"(?!{_LETTER})" if signs[-1].isalpha() and word[-1] != "*" else ""
    written = _GAP.join(map(_drawn_out, _parts(word)))
    letters = list(map(_any_form, signs))
    spelt = r"[\W_]+".join(letters)
    return f"{start}(?:{written}|{spelt}){end}|^{_GAP.join(['', *letters, ''])}$"


def _any_form(sign: str) -> str:
    return f"[{re.escape(sign + _STAND_INS.get(sign, ''))}]"


def _drawn_out(signs: str) -> str:
    """Vowels and the last sign may repeat. Another consonant would make another word: "Penne"."""
    return "".join(
        _any_form(sign) + "+" * (sign != following and (sign in "aeiou" or following == " "))
        for sign, following in pairwise(f"{signs} ")
    )


def _split_at_capitals(name: str) -> str:
    return name[0] + "".join(" " * (a.islower() and b.isupper()) + b for a, b in pairwise(name))


class Screen:
    """Every language's list applies, since all the players share a leaderboard."""

    def __init__(self, more_words: Iterable[str] = ()) -> None:
        lists = (catalogue(one).sentences.get("nickname.blocked", "") for one in LANGUAGES)
        words = {*" ".join(lists).split(), *map(str.strip, more_words)}
        self._blocked = re.compile("|".join(map(_pattern, filter(signs_of, sorted(words)))))

    def check(self, nickname: str) -> None:
        plain = fold(nickname)
        if _ADDRESS.search(plain):
            detail = "A nickname cannot hold a web or mail address."
            raise ApiError(422, "address-in-nickname", detail)
        if any(map(self._blocked.search, {plain, fold(_split_at_capitals(nickname))})):
            raise ApiError(422, "blocked-nickname", "The nickname holds a word that is blocked.")
