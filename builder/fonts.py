"""The pages' fonts, cut down to the letters that the languages ask for."""

from __future__ import annotations

import string
import tomllib
from io import BytesIO
from pathlib import Path

from fontTools import merge, subset
from fontTools.ttLib import TTFont

from builder.paths import PACKAGES, ROOT, STAGING

_LOCALES = ROOT / "src/docena/locales"
_COMMON = string.ascii_letters + string.digits + string.punctuation + " \u00a0–—…·±›"
_FONTS = {"text": ("figtree", 400), "text-bold": ("figtree", 700), "display": ("fraunces", 600)}


def _letters(locales: Path) -> str:
    return "".join(
        tomllib.loads(file.read_text(encoding="utf-8"))["language"]["letters"]
        for file in locales.glob("*/language.toml")
    )


def _cut(font: TTFont, characters: set[int]) -> BytesIO:
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.flavor = None
    font.save(file := BytesIO())
    return file


def font_with(family: str, weight: int, letters: str) -> TTFont:
    """A family comes as a file for each script. What none has is left to the device's fonts."""
    files = (PACKAGES / f"@fontsource/{family}/files").glob(f"*-{weight}-normal.woff2")
    parts, missing = [], set(map(ord, _COMMON + letters + letters.upper()))
    for file in sorted(files, key=lambda file: (f"-latin-{weight}" not in file.name, file.name)):
        font = TTFont(file, recalcTimestamp=False)
        if found := missing & font.getBestCmap().keys():
            parts.append(_cut(font, found))
            missing -= found
    first = TTFont(parts[0], recalcTimestamp=False)
    if len(parts) == 1:
        return first
    merged = merge.Merger().merge(parts)
    # With the source's dates, so that every build gives the same bytes.
    merged.recalcTimestamp = False
    merged["head"].created, merged["head"].modified = first["head"].created, first["head"].modified
    return merged


def write_page_fonts(locales: Path = _LOCALES, folder: Path = STAGING) -> None:
    for name, (family, weight) in _FONTS.items():
        font = font_with(family, weight, _letters(locales))
        font.flavor = "woff2"
        font.save(folder / f"{name}.woff2")
