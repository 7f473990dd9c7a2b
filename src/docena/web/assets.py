"""The files that the builder made."""

from __future__ import annotations

from functools import cache
from pathlib import Path

_BUILT = Path(__file__).resolve().parent.parent / "built"
ASSET_FOLDER = _BUILT / "assets"
_PREVIEW = "preview-"


@cache
def asset_paths() -> dict[str, str]:
    """From a plain name such as `table.js` to its hashed path, `assets/table.5KQ2X7AB.js`."""
    names = sorted(file.name for file in ASSET_FOLDER.iterdir())
    parts = [name.split(".") for name in names if not name.endswith((".gz", ".br"))]
    return {f"{stem}.{kind}": f"assets/{stem}.{digest}.{kind}" for stem, digest, kind in parts}


def preview_path(language: str, page: str) -> str | None:
    """The wide picture that stands for a page in a shared link, if the builder drew one."""
    return asset_paths().get(f"{_PREVIEW}{language}-{page}.png")


def offline_paths() -> list[str]:
    """The assets that pages use. Only other sites fetch the previews."""
    return [path for name, path in asset_paths().items() if not name.startswith(_PREVIEW)]


def favicon() -> bytes:
    return (_BUILT / "favicon.ico").read_bytes()


@cache
def built_text(name: str) -> str:
    """A built file that is written into pages, not linked from them."""
    return (_BUILT / name).read_text(encoding="utf-8").strip()
