"""One running copy of the engine's WebAssembly: see engine/api.h."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from typing import cast

import wasmtime

from docena.engine.codes import MOVE_CODES, MOVES_BY_CODE, PACKED_SIZE, pack, unpack
from docena.rules import MOST_MOVES, Move, Position

_BAD_INPUT = -1


@cache
def _compile() -> tuple[wasmtime.Engine, wasmtime.Module]:
    runtime = wasmtime.Engine()
    return runtime, wasmtime.Module(runtime, (files("docena") / "built/engine.wasm").read_bytes())


class Machine:
    """The engine's exports, its shared position and its shared line. Not thread-safe."""

    def __init__(self) -> None:
        runtime, module = _compile()
        self._store = wasmtime.Store(runtime)
        self._exports = dict(wasmtime.Instance(self._store, module, []).exports(self._store))
        self._memory = cast(wasmtime.Memory, self._exports["memory"])
        self._position_offset = self.call("position_address")
        self._line_offset = self.call("line_address")

    def call(self, name: str, *arguments: int) -> int:
        result = cast(Callable[..., int], self._exports[name])(self._store, *arguments)
        if result == _BAD_INPUT:
            raise ValueError(f"the engine's {name} was given an impossible position or argument")
        return result

    @property
    def position(self) -> Position:
        return unpack(ctypes.string_at(self._address(self._position_offset), PACKED_SIZE))

    @position.setter
    def position(self, position: Position) -> None:
        ctypes.memmove(self._address(self._position_offset), pack(position), PACKED_SIZE)

    @property
    def line(self) -> tuple[Move, ...]:
        address = self._address(self._line_offset)
        (length,) = struct.unpack("<H", ctypes.string_at(address, 2))
        codes = struct.unpack(f"<{length}H", ctypes.string_at(address + 2, 2 * length))
        return tuple(map(MOVES_BY_CODE.__getitem__, codes))

    @line.setter
    def line(self, moves: Sequence[Move]) -> None:
        if len(moves) > MOST_MOVES:
            raise ValueError(f"a line holds at most {MOST_MOVES} moves")
        packed = struct.pack(f"<{len(moves) + 1}H", len(moves), *map(MOVE_CODES.get, moves))
        ctypes.memmove(self._address(self._line_offset), packed, len(packed))

    def _address(self, offset: int) -> int:
        # Asked for each time, because the memory may move when it grows.
        return ctypes.addressof(self._memory.data_ptr(self._store).contents) + offset
