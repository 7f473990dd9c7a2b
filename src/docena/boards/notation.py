"""The marks of notation.json, which the page's reader is built with too.

`%name%` in a pattern stands for words of every language. A pattern with a capital letter ignores
case. All keep to what Python and every supported browser read alike: no look-behind, and no
classes such as `\\d`. None may take more than linear time.
"""

from __future__ import annotations

import json
import re
from importlib.resources import files

from docena.boards.vocabulary import VOCABULARY

_NOTATION = json.loads((files("docena.boards") / "notation.json").read_bytes())

RANK_WORDS = VOCABULARY["ranks"]
SUIT_WORDS = VOCABULARY["suits"]
HEADING_WORDS = VOCABULARY["headings"]


class _Patterns(dict[str, re.Pattern[str]]):
    """Compiled on first use, since a canonical board needs none."""

    def __missing__(self, name: str) -> re.Pattern[str]:
        blanks = VOCABULARY["blanks"]
        source = re.sub("%([a-z-]+)%", lambda blank: blanks[blank[1]], _NOTATION["patterns"][name])
        flags = re.IGNORECASE | re.ASCII if re.search("[A-Z]", source) else re.NOFLAG
        self[name] = re.compile(source, flags)
        return self[name]


PATTERNS = _Patterns()
