"""A reason for a loss in words, from the catalogue that the page reads too."""

from __future__ import annotations

from docena.analysis import Why
from docena.analysis.explaining import Link
from docena.cli.i18n import name_card, say
from docena.rules import RANKS, Card


def chain_lines(why: Why) -> list[str]:
    """A line for each link."""
    return [_link_text(why, link) for link in why.links]


def _link_text(why: Why, link: Link) -> str:
    cards = {name: getattr(link, name) for name in ("by", "card", "mover", "place", "other")}
    mover = link.mover or link.by
    blanks = {name: name_card(card) for name, card in cards.items() if card} | {
        "last": _hosts_of(link.by, "last-free"),
        "another": _hosts_of(mover, "another-free"),
        "none": _hosts_of(mover, "no-free"),
    }
    keys = [f"why.cause.{why.cause}" if link is why.links[0] else f"why.tie.{link.tie}"]
    if link.obstacle != "none":
        keys.append(f"why.obstacle.{link.obstacle}")
    sentences = (say(key, **blanks) for key in keys)
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)


def _hosts_of(card: Card, phrase: str) -> str:
    """Such as "another free queen", for a jack. Nothing for a king, which has no host."""
    rank = RANKS[card.rank : card.rank + 1]
    return rank and say(f"why.{phrase}.{rank}", rank=say(f"card.rank.{rank}"))
