"""Ranks, suits and pips as SVG symbols. They take their colour from the stylesheet."""

from __future__ import annotations

from collections.abc import Iterator

from builder.artwork.lettering import Lettering

# In a 100 by 100 box. The club's lobes stand apart, so that it is no spade at 10 px or in grey.
SUIT_SHAPES = {
    "H": "M50 96C38 77 2 58 2 30 2 15 13 5 26 5c11 0 20 7 24 18C54 12 63 5 74 5c13 0 24 10 24 25"
    " 0 28-36 47-48 66z",
    "C": "M50 0a21 21 0 0 1 12 38c-5 4-7 9-7 14 3 0 5-2 7-4a21 21 0 1 1-3 21c-1-3-3-6-5-6 0 16 4"
    " 28 14 37H32c10-9 14-21 14-37-2 0-4 3-5 6a21 21 0 1 1-3-21c2 2 4 4 7 4 0-5-2-10-7-14A21 21"
    " 0 0 1 50 0z",
    "D": "M50 0C61 18 75 35 91 50 75 65 61 82 50 100 39 82 25 65 9 50 25 35 39 18 50 0z",
    "S": "M50 0C62 19 95 37 95 61c0 13-9 21-21 21-8 0-15-4-20-11 1 12 4 21 13 29H33c9-8 12-17 13-29"
    "-5 7-12 11-20 11C14 82 5 74 5 61 5 37 38 19 50 0z",
}

# Ranks are 100 tall. The ten is narrowed to this, or its width would keep every rank small.
_RANK_WIDTH = 82
# The font's tail hangs below the line, where the next card would hide it. This one crosses the O.
_QUEENS_TAIL = "M24 65 36 55 75 93 63 103z"

# The pips' box, on a card that is 100 wide.
_PIPS_WIDTH, _PIPS_HEIGHT = 52, 106
# For each rank, the heights (0 to 1) of the pips in the two side columns and in the middle one.
_PIPS: dict[str, tuple[list[float], list[float]]] = {
    "2": ([], [0, 1]),
    "3": ([], [0, 0.5, 1]),
    "4": ([0, 1], []),
    "5": ([0, 1], [0.5]),
    "6": ([0, 0.5, 1], []),
    "7": ([0, 0.5, 1], [0.25]),
    "8": ([0, 0.5, 1], [0.25, 0.75]),
    "9": ([0, 1 / 3, 2 / 3, 1], [0.5]),
    "T": ([0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]),
}


def _pips(sides: list[float], middle: list[float]) -> Iterator[str]:
    """Where each pip goes, the lower ones upside down. The page puts the suit's shape there."""
    count = 2 * len(sides) + len(middle)
    size = 16 if count > 8 else 17.5 if count > 6 else 19 if sides else 22
    spots = [(x, y) for x in (0, 1) for y in sides] + [(0.5, y) for y in middle]
    for x, y in spots:
        left, top, scale = x * (_PIPS_WIDTH - size), y * (_PIPS_HEIGHT - size), size / 100
        if y > 0.5:
            left, top, scale = left + size, top + size, -scale
        yield f'<g transform="translate({left:g} {top:.0f}) scale({scale})"/>'


def _rank(lettering: Lettering, rank: str) -> tuple[str, float]:
    """Its outline and its width."""
    if rank == "Q":
        ring, width = lettering.path("O", 100)
        return ring + _QUEENS_TAIL, width
    return lettering.path("10" if rank == "T" else rank, 100, tracking=-5, widest=_RANK_WIDTH)


def _glyph(name: str, box: str, path: str) -> str:
    return f'<symbol id="{name}" viewBox="{box}" overflow="visible"><path d="{path}"/></symbol>'


def face_symbols() -> Iterator[str]:
    lettering = Lettering("barlow-condensed", 600)
    for rank in "A23456789TJQK":
        outline, width = _rank(lettering, rank)
        yield _glyph(f"rank-{rank}", f"0 0 {width:.0f} 100", outline)
    for suit, shape in SUIT_SHAPES.items():
        yield _glyph(f"suit-{suit}", "0 0 100 100", shape)
    for rank, (sides, middle) in _PIPS.items():
        pips = "".join(_pips(sides, middle))
        yield f'<symbol id="pips-{rank}" viewBox="0 0 {_PIPS_WIDTH} {_PIPS_HEIGHT}">{pips}</symbol>'
