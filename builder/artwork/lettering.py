"""Text as paths, which shows before any font loads."""

from __future__ import annotations

import math

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen

from builder.fonts import font_with


class Lettering:
    def __init__(self, family: str, weight: int, letters: str = "") -> None:
        """`letters` are those that it needs beyond ASCII."""
        self._font = font_with(family, weight, letters)

    def has(self, text: str) -> bool:
        return set(map(ord, text)) <= set(self._font.getBestCmap())

    def path(
        self, text: str, height: float, tracking: float = 0, widest: float = math.inf
    ) -> tuple[str, float]:
        """Path data with capitals `height` tall from the origin down, and its width.

        Text that would be wider than `widest` is narrowed to it.
        """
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
        across = min(scale, widest / (right - left))
        pen = SVGPathPen(glyphs, ntos=lambda value: str(round(value)))
        line.replay(TransformPen(pen, (across, 0, 0, -scale, -left * across, height)))
        return pen.getCommands(), (right - left) * across
