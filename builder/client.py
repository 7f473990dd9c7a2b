"""Fills built/assets: every file named by its content, with compressed copies beside it."""

from __future__ import annotations

import gzip
import hashlib
import shutil
from pathlib import Path

import brotli

from builder.node import node
from builder.paths import ASSETS, BUILT, PACKAGES, PUZZLES, STAGING

_BORROWED = (
    "@letele/playing-cards",
    "lucide-static",
    "idb",
    "lit-html",
    "uqr",
    "valibot",
    *(f"@fontsource/{family}" for family in ("barlow-condensed", "figtree", "fraunces")),
)


def _licences() -> bytes:
    notices = (
        f"== {name} ==\n\n".encode() + next((PACKAGES / name).glob("LICENSE*")).read_bytes()
        for name in _BORROWED
    )
    return b"\n\n".join(notices)


def _write_hashed(name: str, content: bytes) -> None:
    stem, kind = name.split(".")
    digest = hashlib.sha256(content).hexdigest()[:8].upper()
    (ASSETS / f"{stem}.{digest}.{kind}").write_bytes(content)


def _puzzle_list(file: Path) -> bytes:
    return b"[" + b",".join(file.read_bytes().splitlines()) + b"]"


def build_client() -> None:
    shutil.rmtree(ASSETS, ignore_errors=True)
    node("builder/bundle.mjs", str(BUILT))
    pictures = (*STAGING.glob("icon*"), *STAGING.glob("preview-*"))
    for file in (BUILT / "rules.wasm", BUILT / "engine.wasm", *pictures):
        _write_hashed(file.name, file.read_bytes())
    for file in PUZZLES.glob("*.jsonl"):
        _write_hashed(f"puzzles-{file.stem}.json", _puzzle_list(file))
    _write_hashed("licences.txt", _licences())
    for file in list(ASSETS.iterdir()):
        if file.suffix not in (".png", ".woff2"):
            content = file.read_bytes()
            file.with_name(f"{file.name}.gz").write_bytes(gzip.compress(content, mtime=0))
            file.with_name(f"{file.name}.br").write_bytes(brotli.compress(content))


if __name__ == "__main__":
    build_client()
