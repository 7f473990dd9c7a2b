"""Fills built/assets: every file named by its content, with compressed copies beside it."""

from __future__ import annotations

import gzip
import hashlib
import shutil

import brotli

from builder.node import node
from builder.paths import ASSETS, BUILT, STAGING


def build_client() -> None:
    shutil.rmtree(ASSETS, ignore_errors=True)
    node("builder/bundle.mjs", str(BUILT))
    for file in (BUILT / "engine.wasm", *STAGING.glob("icon*")):
        digest = hashlib.sha256(file.read_bytes()).hexdigest()[:8].upper()
        shutil.copyfile(file, ASSETS / f"{file.stem}.{digest}{file.suffix}")
    for file in list(ASSETS.iterdir()):
        if file.suffix not in (".png", ".woff2"):
            content = file.read_bytes()
            file.with_name(f"{file.name}.gz").write_bytes(gzip.compress(content, mtime=0))
            file.with_name(f"{file.name}.br").write_bytes(brotli.compress(content))


if __name__ == "__main__":
    build_client()
