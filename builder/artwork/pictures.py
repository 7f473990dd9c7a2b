"""The artwork that has to be made of pixels: the icons, and the previews of shared links."""

from __future__ import annotations

import json
import struct
from pathlib import Path

from builder.artwork.emblem import app_icon
from builder.artwork.previews import WIDTH, previews
from builder.node import node
from builder.paths import BUILT, STAGING
from docena.locales import LANGUAGES, catalogue

_FAVICON_SIZES = (16, 32, 48)


def _rasterise(pictures: list[tuple[Path, int, str]], *options: str) -> None:
    node("builder/artwork/rasterise.mjs", *options, stdin=json.dumps(pictures, default=str))


def _ico(pictures: dict[int, bytes]) -> bytes:
    """A header, an entry for each size, and then the PNG files as they are."""
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in pictures.items():
        directory += struct.pack("<4B2H2I", size, size, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())


def write_icons() -> None:
    small = {size: STAGING / f"favicon-{size}.png" for size in _FAVICON_SIZES}
    _rasterise(
        [(STAGING / f"icon-{size}.png", size, app_icon(full_bleed=True)) for size in (192, 512)]
        + [(file, size, app_icon(full_bleed=False)) for size, file in small.items()]
    )
    pictures = {size: file.read_bytes() for size, file in small.items()}
    (BUILT / "favicon.ico").write_bytes(_ico(pictures))


def write_previews() -> None:
    for stale in STAGING.glob("preview-*.png"):
        stale.unlink()
    _rasterise(
        [
            (STAGING / f"preview-{language}-{page}.png", WIDTH, svg)
            for language in LANGUAGES
            for page, svg in previews(catalogue(language))
        ],
        "--palette",
    )
