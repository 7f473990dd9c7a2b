"""The files that the builder made."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

_BUILT = Path(__file__).resolve().parent.parent / "built"
_ASSETS = _BUILT / "assets"
_PREVIEW = "preview-"


def _names() -> list[str]:
    names = sorted(file.name for file in _ASSETS.iterdir())
    return [name for name in names if not name.endswith((".gz", ".br"))]


@cache
def asset_paths() -> dict[str, str]:
    """From a plain name such as `table.js` to its hashed path, `assets/table.5KQ2X7AB.js`."""
    parts = [name.split(".") for name in _names()]
    return {f"{stem}.{kind}": f"assets/{stem}.{digest}.{kind}" for stem, digest, kind in parts}


def imported_paths(script: str) -> list[str]:
    """The files that a page's script needs before it can start."""
    return [f"assets/{name}" for name in json.loads(built_text("imports.json"))[script]]


def preview_path(language: str, page: str) -> str | None:
    """The wide picture that stands for a page in a shared link, if the builder drew one."""
    return asset_paths().get(f"{_PREVIEW}{language}-{page}.png")


def offline_paths() -> list[str]:
    """The assets that pages use. Only other sites fetch the previews."""
    return [f"assets/{name}" for name in _names() if not name.startswith(_PREVIEW)]


def asset_files() -> dict[str, bytes]:
    """By path, with their compressed copies."""
    return {f"assets/{file.name}": file.read_bytes() for file in sorted(_ASSETS.iterdir())}


def favicon() -> bytes:
    return (_BUILT / "favicon.ico").read_bytes()


@cache
def built_text(name: str) -> str:
    """A built file that is written into pages, not linked from them."""
    return (_BUILT / name).read_text(encoding="utf-8").strip()
