"""Compiles the engine's WebAssembly for this process."""

from __future__ import annotations

import sys
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

import wasmtime

# The engine's 64 MB arena, with room for its stack and tables.
_MOST_MEMORY = 72 << 20
_SMALL_GUARD = 64 << 10


@cache
def compile_engine(path: Path | None = None) -> tuple[wasmtime.Engine, wasmtime.Module]:
    """The engine that ships with Docena, or the build at `path`."""
    config = wasmtime.Config()
    # `Machine` keeps views of the memory, and a search may grow it.
    config.memory_may_move = False
    if _is_address_space_limited():
        # By default each machine reserves 4 GiB of addresses, which spares it bounds checks.
        config.memory_reservation = _MOST_MEMORY
        config.memory_guard_size = _SMALL_GUARD
        config.parallel_compilation = False  # each thread would reserve a heap of its own
    # Compiling takes as long as hundreds of searches. Without a cache it is only slower.
    with suppress(wasmtime.WasmtimeError):
        config.cache = True
    runtime = wasmtime.Engine(config)
    wasm = (path or files("docena") / "built/engine.wasm").read_bytes()
    return runtime, wasmtime.Module(runtime, wasm)


def _is_address_space_limited() -> bool:
    """As by `ulimit -v`, which shared hosts and batch systems set."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY
