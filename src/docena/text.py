"""Other people's text: made safe to show, or plain to compare."""

from __future__ import annotations

import re
import unicodedata

# Listed by hand: `str.isprintable` also refuses joiners, most spaces and the newest emoji.
_UNSAFE = re.compile(
    r"""(?P<flag>\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)  # the one fair use of tags
    | [\x00-\x1f\x7f-\x9f\u2028\u2029]  # controls and line breaks
    | [\u202a-\u202e\u2066-\u206f]  # overrides of the text's direction and shape
    | [\u2065\ufeff\ufff0-\ufffb\U000e0000-\U000e007f]  # these only hide things
    | [\ud800-\udfff]  # bytes that were not text
    """,
    re.VERBOSE,
)


def printable(text: str) -> str:
    """With control characters escaped, so that the text cannot drive a terminal or a mail."""
    return _UNSAFE.sub(lambda found: found["flag"] or ascii(found[0])[1:-1], text)


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
