"""Compiles the C engine to WebAssembly: all of it, and the rules alone, for a quick first table."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from builder.paths import BUILT, ROOT

WARNINGS = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
SOURCES = sorted((ROOT / "engine").rglob("*.c"))
_RULES = ("api", "arena", "dealing", "packing", "routine", "rules", "scoring")
# Finishing needs a little of Klondike's search, and the linker drops the rest.
RULES_SOURCES = [
    *(ROOT / f"engine/{name}.c" for name in _RULES),
    *sorted((ROOT / "engine/klondike").rglob("*.c")),
]


def build_engine() -> None:
    BUILT.mkdir(exist_ok=True)
    compile_wasm(SOURCES, BUILT / "engine.wasm")
    compile_wasm(RULES_SOURCES, BUILT / "rules.wasm")


def compile_wasm(sources: Iterable[Path], output: Path, *flags: str) -> None:
    # Only features that Safari 15 has.
    target = ["--target=wasm32-freestanding", "-mcpu=mvp+bulk_memory+sign_ext+nontrapping_fptoint"]
    linking = ["-Wl,--no-entry", "-Wl,-z,stack-size=262144", "-s"]
    compiler = [sys.executable, "-m", "ziglang", "cc", "-O2", "-flto", *target, *WARNINGS]
    subprocess.run([*compiler, *flags, *linking, *map(str, sources), "-o", str(output)], check=True)


if __name__ == "__main__":
    build_engine()
