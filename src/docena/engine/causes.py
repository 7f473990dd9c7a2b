"""What a losing move used up, and the kind of mistake that each cause belongs to."""

from __future__ import annotations

import json
from importlib.resources import files

from docena.rules import Game

# In the order of `Cause` in engine/open/why/explaining.h. The page reads the same file.
CAUSES: dict[str, str] = json.loads((files("docena.engine") / "causes.json").read_bytes())
MISTAKES = tuple(dict.fromkeys(CAUSES.values()))

# In the order of `Tie` and `Obstacle` in engine/open/why/chain.h.
_LINKS: dict[str, list[str]] = json.loads((files("docena.engine") / "links.json").read_bytes())
TIES, OBSTACLES = _LINKS["ties"], _LINKS["obstacles"]

# In the order of `MistakeKind` in engine/advice/judging.h. The page reads this one too.
KLONDIKE_MISTAKES: tuple[str, ...] = tuple(
    json.loads((files("docena.engine") / "klondike-mistakes.json").read_bytes())
)


def mistakes_of(game: Game) -> tuple[str, ...]:
    """The kinds that can happen in a game with every card face up."""
    impossible = "emptying" if game.fill == "any" else "last-gap"
    return tuple(kind for kind in MISTAKES if kind != impossible)
