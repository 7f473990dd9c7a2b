"""Reads what a browser prefers from its `Accept-Language` and `Accept-Encoding`."""

from __future__ import annotations

from collections.abc import Sequence

from docena.locales import LANGUAGES

LONGEST_HEADER = 1000


def preferred_language(header: str) -> str:
    """The best liked of our languages, or the first of them when none is named."""
    liked = [(name.partition("-")[0], weight) for name, weight in _weights(header) if weight > 0]
    ours = [(name, weight) for name, weight in liked if name in LANGUAGES]
    return max(ours, key=lambda choice: choice[1])[0] if ours else LANGUAGES[0]


def preferred_encoding(header: str, offered: Sequence[str]) -> str:
    """The best liked of `offered`, whose order breaks ties, or "" for no encoding."""
    weights = dict(_weights(header))
    liked = {name: weights.get(name, weights.get("*", 0)) for name in offered}
    return max((name for name in offered if liked[name] > 0), key=liked.__getitem__, default="")


def _weights(header: str) -> list[tuple[str, float]]:
    choices = []
    for choice in header[:LONGEST_HEADER].lower().replace(" ", "").split(","):
        name, _, weight = choice.partition(";q=")
        try:
            choices.append((name, float(weight or 1)))
        except ValueError:
            continue
    return choices
