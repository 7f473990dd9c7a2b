"""A reason for a loss in words, from the catalogue that the page reads too."""

from __future__ import annotations

from docena.analysis import Why
from docena.cli.i18n import name_card, say
from docena.rules import RANKS


def why_text(why: Why) -> str:
    named = ("card", "moved", "taken", "rival", "stuck")
    is_on_host = why.stuck == why.moved != why.taken
    blanks = {name: name_card(getattr(why, name)) for name in named} | {
        "last": _ranked("last-free", why.taken.rank),
        "sought": _ranked("a-free", why.taken.rank),
        "needed": _ranked("another-free" if is_on_host else "a-free", why.stuck.rank + 1),
    }
    return f"{say(f'why.cause.{why.cause}', **blanks)} {say(f'why.effect.{why.effect}', **blanks)}"


def _ranked(phrase: str, number: int) -> str:
    """Such as "a free queen". No rank lies above the kings."""
    if number > len(RANKS):
        return say("why.a-place")
    rank = RANKS[number - 1]
    return say(f"why.{phrase}.{rank}", rank=say(f"card.rank.{rank}"))
