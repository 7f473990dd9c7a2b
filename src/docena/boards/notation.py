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


def _compile(pattern: str) -> re.Pattern[str]:
    source = re.sub("%([a-z-]+)%", lambda blank: VOCABULARY["blanks"][blank[1]], pattern)
    return re.compile(source, re.IGNORECASE | re.ASCII if re.search("[A-Z]", source) else re.NOFLAG)


PATTERNS = {name: _compile(pattern) for name, pattern in _NOTATION["patterns"].items()}
