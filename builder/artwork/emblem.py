"""Docena's emblem: an ear of wheat with a dozen grains, and the baker's thirteenth on top."""

from __future__ import annotations

from builder.artwork.lettering import Lettering

FELT = "#0f4d44"
_CARD = "#fffaf0"
_WHEAT = "#d99a1c"
_CARMINE = "#c01a33"
_GRAIN = "M0 0C-7-5-7-15 0-22 7-15 7-5 0 0z"


def ear(wheat: str = "currentColor", thirteenth: str = "currentColor") -> str:
    """The ear, in a 100 by 100 box."""
    grains = "".join(
        f'<path d="{_GRAIN}" transform="translate({50 + side * 1.5} {33 + row * 11})'
        f' rotate({side * 52}) scale({0.8 + min(row, 5 - row) * 0.07:.2f})"/>'
        for row in range(6)
        for side in (-1, 1)
    )
    stalk = '<rect x="48.8" y="26" width="2.4" height="74" rx="1.2"/>'
    top = f'<path d="{_GRAIN}" transform="translate(50 25) scale(1.1)" fill="{thirteenth}"/>'
    return f'<g fill="{wheat}">{stalk}{grains}</g>{top}'


def wreath() -> str:
    """Two ears bent round the pip of an ace, in a 100 by 100 box."""
    grains = "".join(
        f'<path d="{_GRAIN}" transform="rotate({26 + row * 17} 50 50) translate(50 92)'
        f' rotate({side * 33 - 86}) scale({0.53 - row * 0.018:.2f})"/>'
        for row in range(8)
        for side in ((-1, 1) if row < 7 else (0,))
    )
    stalk = f'<path d="M62 97Q52 91 43 91.4A42 42 0 0 1 26 15.6" fill="none" stroke="{_WHEAT}"/>'
    return "".join(
        f'<g fill="{_WHEAT}" transform="{side}">{stalk}{grains}</g>'
        for side in ("scale(1)", "matrix(-1 0 0 1 100 0)")
    )


def standalone(content: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>'


def app_icon(*, full_bleed: bool) -> str:
    """Two cards and the ear. `full_bleed` leaves the margin that phones crop into."""
    card = '<rect x="24" y="14" width="52" height="72" rx="6"'
    scale = 0.78 if full_bleed else 1.06
    return standalone(
        f'<rect width="100" height="100" rx="{0 if full_bleed else 22}" fill="{FELT}"/>'
        f'<g transform="translate(50 50) scale({scale}) translate(-50 -50)">'
        f'{card} fill="{_CARMINE}" transform="rotate(-13 50 70)"/>'
        f'<g transform="rotate(7 50 70)">{card} fill="{_CARD}"/>'
        f'<g transform="translate(20 20) scale(.6)">{ear(_WHEAT, _CARMINE)}</g></g></g>'
    )


def emblem_symbols() -> list[str]:
    word, width = Lettering("fraunces", 600).path("Docena", 100)
    return [
        f'<symbol id="ear" viewBox="25 0 50 100">{ear()}</symbol>',
        f'<symbol id="wordmark" viewBox="0 -4 {width:.0f} 110"><path d="{word}"/></symbol>',
    ]
