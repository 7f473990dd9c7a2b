"""Reads what a browser prefers from its `Accept-Language` and `Accept-Encoding`."""

from __future__ import annotations

from collections.abc import Sequence

from docena.locales import LANGUAGES

LONGEST_HEADER = 1000
# For what a header neither names nor refuses: it will do, but anything named is better.
_LAST_RESORT = 0.0001


def preferred_language(header: str) -> str:
    """The best liked of our languages. Ties go to the first named, and then to the default."""
    weights: dict[str, float] = {}
    for tag, weight in _weights(header):
        name = tag.partition("-")[0]
        weights[name] = max(weight, weights.get(name, 0))
    named = [name for name in weights if name in LANGUAGES and weights[name]]
    unnamed = weights.get("*", _LAST_RESORT)
    return max([*named, *LANGUAGES], key=lambda name: weights.get(name, unnamed))


def preferred_encoding(header: str, offered: Sequence[str]) -> str:
    """The best liked of `offered`, whose order breaks ties, or "" for no encoding."""
    weights = dict(_weights(header))
    liked = {name: weights.get(name or "identity", weights.get("*", 0)) for name in (*offered, "")}
    best = max(liked, key=liked.__getitem__)
    return best if liked[best] else ""


def _weights(header: str) -> list[tuple[str, float]]:
    if len(header) > LONGEST_HEADER:
        # A choice that is cut short could lose its `q=0`.
        header = header[:LONGEST_HEADER].rpartition(",")[0]
    choices = []
    for choice in "".join(header.lower().split()).split(","):
        name, _, written = choice.partition(";q=")
        try:
            weight = float(written or 1)
        except ValueError:
            continue
        if 0 <= weight <= 1:
            choices.append((name, weight))
    return choices
