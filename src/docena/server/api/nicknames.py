"""A nickname is short, and all of it can be seen."""

from __future__ import annotations

import re
import unicodedata
from itertools import groupby

LONGEST_NICKNAME = 20
_MOST_STACKED_MARKS = 4

# Invisible, but part of ordinary writing.
_SHAPING = re.compile(
    "[\u200c\u200d\ufe0e\ufe0f]"  # joiners for emoji, Persian and others; the styles of an emoji
    "|(?<=\U0001f3f4)[\U000e0030-\U000e007a]{2,7}\U000e007f"  # a region's flag
    "|(?<=[\u3400-\u9fff])[\ufe00-\ufe0d\U000e0100-\U000e01ef]"  # a form of an ideograph
    "|(?<=[\u1820-\u18aa])[\u180b-\u180f]"  # a form of a Mongolian letter
)
_UNSEEN_CATEGORIES = {"Cc", "Cf", "Cn", "Co", "Cs"}
_UNSEEN_OTHERS = re.compile(
    # Unicode's default-ignorable letters and marks.
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef"
    # Signs that are drawn as a blank.
    "\u2800\u303f\ufffc\U00013441\U00013442\U00016fe4\U0001d159]"
)
# Where Unicode adds emoji, which phones have years before Python knows them.
_NEW_EMOJI = re.compile("[\U0001f6d5-\U0001f6ff\U0001f7e0-\U0001f7ff\U0001fa70-\U0001faff]")


def tidy_nickname(given: str) -> str:
    """Raises `ValueError`, with the reason."""
    # Cut first: normalising a long run of accents takes quadratic time.
    nickname = unicodedata.normalize("NFC", " ".join(given.split())[: LONGEST_NICKNAME * 10])
    if not 1 <= len(nickname) <= LONGEST_NICKNAME:
        raise ValueError(f"a nickname has 1 to {LONGEST_NICKNAME} characters")
    signs = _SHAPING.sub("", nickname)
    kinds = ["So" if _NEW_EMOJI.match(sign) else unicodedata.category(sign) for sign in signs]
    if _UNSEEN_CATEGORIES.intersection(kinds) or _UNSEEN_OTHERS.search(signs):
        raise ValueError("a nickname cannot hold control or invisible characters")
    if all(kind[0] in "MZ" for kind in kinds):
        raise ValueError("a nickname needs a letter, digit or symbol")
    marks = (len(list(run)) for kind, run in groupby(kind[0] for kind in kinds) if kind == "M")
    if max(marks, default=0) > _MOST_STACKED_MARKS:
        raise ValueError(f"a letter can carry at most {_MOST_STACKED_MARKS} accents")
    return nickname
