"""The wide pictures that stand for the pages in shared links, in each language."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator

from builder.artwork.emblem import FELT, ear
from builder.artwork.faces import face_symbols
from builder.artwork.lettering import Lettering
from builder.paths import STAGING
from docena.locales import Catalogue
from docena.rules import DEFAULT_GAME, GAMES, SUITS, Card, Position, deal

WIDTH, HEIGHT = 1200, 630
_SIDE = 430  # The words' share of the width.
_MARGIN = 44
_CARD_WIDTH, _CARD_HEIGHT, _STEP, _STRIP = 88, 120, 100, 31
_BAR, _PAPER, _WHEAT, _PALE = "#0a332d", "#fffcf4", "#f4c95d", "#c3d1c9"
_RED, _BLACK, _BACK = "#c4162f", "#161c28", "#a31c31"
_OUTLINE = f'width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="8"'
_SLOT = f'<rect {_OUTLINE} fill="#0d443c" stroke="#447470" stroke-width="1.5"/>'
_BLANK = f'<rect {_OUTLINE} fill="{_PAPER}" stroke="#7d8a84"/>'
_CARD_BACK = (
    f'{_BLANK}<rect x="4" y="4" width="80" height="112" rx="5" fill="{_BACK}"/>'
    f'<g transform="translate(9 25) scale(.7)">{ear("#f3d68a", _PAPER)}</g>'
)
# The pages that show the main game, under a name of their own.
_OTHER_PAGES = ("daily", "puzzles", "solver")


def _at(x: float, y: float, content: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{content}</g>'


def _use(symbol: str, x: float, y: float, width: float, height: float) -> str:
    return f'<use href="#{symbol}" x="{x}" y="{y}" width="{width}" height="{height}"/>'


def _face(card: Card, *, is_free: bool) -> str:
    rank, suit = str(card)[0], card.suit
    marks = _use(f"rank-{rank}", 7, 4.5, 19, 23) + _use(f"suit-{suit}", 59, 4.5, 23, 23)
    if is_free and rank in "JQK":
        court = (STAGING / f"court-{card}.svg").read_text(encoding="utf-8")
        box = 'x="2" y="32" width="84" height="83" preserveAspectRatio="xMidYMin slice"'
        marks += re.sub(r"\bhalf\b", f"half-{card}", court).replace("<svg", f"<svg {box}", 1)
    elif is_free:
        marks += _use(f"suit-{suit}", 15, 44, 58, 58)
    return f'{_BLANK}<g fill="{_RED if suit in "HD" else _BLACK}">{marks}</g>'


def _foundations(position: Position) -> Iterator[str]:
    for suit, height in zip(SUITS, position.foundations, strict=True):
        watermark = f'<g fill="#35665e">{_use(f"suit-{suit}", 24, 40, 40, 40)}</g>'
        yield _face(Card.parse(f"A{suit}"), is_free=True) if height else _SLOT + watermark


def _pile(position: Position, cards: tuple[Card, ...]) -> str:
    return "".join(
        _at(0, depth * _STRIP, _CARD_BACK)
        if card in position.face_down
        else _at(0, depth * _STRIP, _face(card, is_free=card == cards[-1]))
        for depth, card in enumerate(cards)
    )


def _table(position: Position) -> str:
    """The opening, laid out as on a phone, and fitted beside the words."""
    piles = [_pile(position, cards) for cards in position.piles]
    across = len(piles) if position.stock else (len(piles) + 1) // 2
    pile_height = _CARD_HEIGHT + _STRIP * (max(map(len, position.piles)) - 1)
    stock = [_CARD_BACK if position.stock else "", *[""] * (across - 1)][: across - len(SUITS)]
    rows = [([*stock, *_foundations(position)], _CARD_HEIGHT)]
    rows += [(piles[start : start + across], pile_height) for start in range(0, len(piles), across)]
    drawn, top, gap = "", 0, 18
    for row, row_height in rows:
        for place, part in enumerate(row):
            drawn += _at((place + (across - len(row)) / 2) * _STEP, top, part)
        top += row_height + gap
    width, height = (across - 1) * _STEP + _CARD_WIDTH, top - gap
    scale = min((WIDTH - _SIDE - 60) / width, (HEIGHT - 48) / height)
    return _at((WIDTH + _SIDE - width * scale) / 2, (HEIGHT - height * scale) / 2, drawn, scale)


def _lines(lettering: Lettering, lines: list[str], top: float, height: float, colour: str) -> str:
    """Lines from `top` down, made smaller if one is too wide. None, in a script that fonts lack."""
    if not lettering.has("".join(lines)):
        return ""
    paths = [lettering.path(line, 1000) for line in lines]
    scale = min(height / 1000, *((_SIDE - 2 * _MARGIN) / width for _, width in paths))
    return "".join(
        _at(_MARGIN, top + row * scale * 1600, f'<path fill="{colour}" d="{path}"/>', scale)
        for row, (path, _) in enumerate(paths)
    )


def _wrap(text: str, letters: int) -> list[str]:
    return textwrap.wrap(text, letters, break_long_words=False)


def previews(words: Catalogue) -> Iterator[tuple[str, str]]:
    """Each page's name, and its picture as SVG."""
    letters = words("language.letters")
    display, text = Lettering("fraunces", 600, letters), Lettering("figtree", 700, letters)
    frame = (
        f"<defs>{''.join(face_symbols())}</defs>"
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{FELT}"/>'
        f'<rect width="{_SIDE}" height="{HEIGHT}" fill="{_BAR}"/>'
        + _at(_MARGIN - 22, 42, ear("#d99a1c", _PAPER), 0.84)
        + _at(62, 0, _lines(display, ["Docena"], 68, 42, _PAPER))
        + _lines(text, [words("preview.footer")], 562, 20, _PAPER)
    )
    for page in (*GAMES, *_OTHER_PAGES):
        own_name = f"preview.name.{page}"
        name = _wrap(words(own_name if own_name in words.sentences else f"game.{page}"), 11)
        pitch = _wrap(words(f"preview.pitch.{page}"), 20)
        top = 300 - 42 * len(name)
        content = (
            frame
            + _lines(display, name, top, 52, _WHEAT)
            + _lines(text, pitch, top + 83 * len(name) + 10, 24, _PALE)
            + _table(deal(page if page in GAMES else DEFAULT_GAME, 1))
        )
        box = f'viewBox="0 0 {WIDTH} {HEIGHT}"'
        yield page, f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{content}</svg>'
