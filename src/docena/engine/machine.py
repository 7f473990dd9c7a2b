"""One running copy of the engine's WebAssembly: see engine/api.h."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import cast

import wasmtime

from docena.engine.calls import bind
from docena.engine.codes import MOVE_CODES, MOVES_BY_CODE, PACKED_SIZE, pack, unpack
from docena.rules import MOST_MOVES, Move, Position

_BAD_INPUT = -1
_PackedPosition = ctypes.c_char * PACKED_SIZE
_PackedLine = ctypes.c_char * (2 + 2 * MOST_MOVES)


@cache
def _compile() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # `Machine` keeps the memory's address, and a search may grow the memory.
    config.memory_may_move = False
    # Compiling takes as long as hundreds of searches. Without a cache it is only slower.
    with suppress(wasmtime.WasmtimeError):
        config.cache = True
    runtime = wasmtime.Engine(config)
    return runtime, wasmtime.Module(runtime, (files("docena") / "built/engine.wasm").read_bytes())


class Machine:
    """The engine's exports, its shared position and its shared line. Not thread-safe."""

    def __init__(self) -> None:
        runtime, module = _compile()
        store = self._store = wasmtime.Store(runtime)
        exports = wasmtime.Instance(store, module, []).exports(store)
        self._calls = {
            name: bind(store, export)
            for name, export in exports.items()
            if isinstance(export, wasmtime.Func)
        }
        memory = ctypes.addressof(cast(wasmtime.Memory, exports["memory"]).data_ptr(store).contents)
        self._position = _PackedPosition.from_address(memory + self.call("position_address"))
        self._line = _PackedLine.from_address(memory + self.call("line_address"))

    def call(self, name: str, *arguments: int) -> int:
        result = self._calls[name](*arguments)
        if result == _BAD_INPUT:
            raise ValueError(f"the engine's {name} was given an impossible position or argument")
        return result

    @property
    def position(self) -> Position:
        return unpack(self._position.raw)

    @position.setter
    def position(self, position: Position) -> None:
        self._position.raw = pack(position)

    @property
    def line(self) -> tuple[Move, ...]:
        (length,) = struct.unpack_from("<H", self._line)
        codes = struct.unpack_from(f"<{length}H", self._line, 2)
        return tuple([MOVES_BY_CODE[code] for code in codes])

    @line.setter
    def line(self, moves: Sequence[Move]) -> None:
        if len(moves) > MOST_MOVES:
            raise ValueError(f"a line holds at most {MOST_MOVES} moves")
        codes = map(MOVE_CODES.get, moves)
        struct.pack_into(f"<{len(moves) + 1}H", self._line, 0, len(moves), *codes)
