"""What a losing move used up, and the kind of mistake that each cause belongs to."""

from __future__ import annotations

import json
from importlib.resources import files

# In the order of `Cause` in engine/open/why/explaining.h. The page reads the same file.
CAUSES: dict[str, str] = json.loads((files("docena.engine") / "causes.json").read_bytes())
EFFECTS = ("now", "once-free", "far-off")
MISTAKES = tuple(dict.fromkeys(CAUSES.values()))

# In the order of `MistakeKind` in engine/advice/judging.h. The page reads this one too.
KLONDIKE_MISTAKES: tuple[str, ...] = tuple(
    json.loads((files("docena.engine") / "klondike-mistakes.json").read_bytes())
)
