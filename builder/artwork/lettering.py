"""Fonts: text as paths, which shows before any font loads, and subsets for the pages."""

from __future__ import annotations

from pathlib import Path

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from builder.paths import PACKAGES, STAGING

_PAGE_CHARACTERS = "".join(map(chr, range(32, 127))) + "\u00a0áéíóúüñÁÉÍÓÚÜÑ¡¿«»“”‘’–—…·ºª±"
_PAGE_FONTS = {
    "text": ("figtree", 400),
    "text-bold": ("figtree", 700),
    "display": ("fraunces", 600),
}


def _font_file(family: str, weight: int) -> Path:
    return PACKAGES / f"@fontsource/{family}/files/{family}-latin-{weight}-normal.woff2"


class Lettering:
    def __init__(self, family: str, weight: int) -> None:
        self._font = TTFont(_font_file(family, weight))

    def path(self, text: str, height: float, tracking: float = 0) -> tuple[str, float]:
        """Path data with capitals `height` tall from the origin down, and its width."""
        glyphs, names = self._font.getGlyphSet(), self._font.getBestCmap()
        line = DecomposingRecordingPen(glyphs)
        advance = 0.0
        for character in text:
            glyph = glyphs[names[ord(character)]]
            glyph.draw(TransformPen(line, (1, 0, 0, 1, advance, 0)))
            advance += glyph.width + tracking
        bounds = BoundsPen(glyphs)
        line.replay(bounds)
        left, _, right, _ = bounds.bounds
        scale = height / self._font["OS/2"].sCapHeight
        pen = SVGPathPen(glyphs, ntos=lambda value: str(round(value)))
        line.replay(TransformPen(pen, (scale, 0, 0, -scale, -left * scale, height)))
        return pen.getCommands(), (right - left) * scale


def write_page_fonts() -> None:
    for name, (family, weight) in _PAGE_FONTS.items():
        font = TTFont(_font_file(family, weight), recalcTimestamp=False)
        subsetter = subset.Subsetter(
            subset.Options(layout_features=["kern", "tnum"], hinting=False)
        )
        subsetter.populate(text=_PAGE_CHARACTERS)
        subsetter.subset(font)
        font.save(STAGING / f"{name}.woff2")
