"""One running copy of the engine's WebAssembly: see engine/api.h."""

from __future__ import annotations

import struct
import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

import wasmtime

from docena.engine.codes import MOVE_CODES, MOVES_BY_CODE, PACKED_SIZE, pack, unpack, unpack_rules
from docena.engine.runtime import compile_engine
from docena.rules import MOST_MOVES, Game, Move, Position, UnsupportedGameError
from docena.rules.errors import check_type

_BAD_INPUT = -1
_UNSUPPORTED = -2
_LINE_SIZE = 2 + 2 * MOST_MOVES
_thread = threading.local()


class Machine:
    """The engine's exports, its shared position and its shared line. Not thread-safe."""

    def __init__(self, build: Path | None = None) -> None:
        runtime, module = compile_engine(build)
        store = self._store = wasmtime.Store(runtime)
        exports = wasmtime.Instance(store, module, []).exports(store)
        self._functions = {
            name: export for name, export in exports.items() if isinstance(export, wasmtime.Func)
        }
        memory = memoryview(cast(wasmtime.Memory, exports["memory"]).get_buffer_ptr(store))
        self._position = memory.cast("B")[self.call("position_address") :][:PACKED_SIZE]
        self._line = memory.cast("B")[self.call("line_address") :][:_LINE_SIZE]
        self._game_codes: dict[Game, int] = {}

    def call(self, name: str, *arguments: int) -> int:
        result: int = self._functions[name](self._store, *arguments)
        if result == _BAD_INPUT:
            raise ValueError(f"the engine's {name} was given an impossible position or argument")
        if result == _UNSUPPORTED:
            raise UnsupportedGameError("none of the engine's searches supports this game's rules")
        return result

    @property
    def position(self) -> Position:
        return unpack(bytes(self._position))

    @position.setter
    def position(self, position: Position) -> None:
        check_type("position", position, Position, "a Position, from deal or read_board")
        game = position.game
        if (code := self._game_codes.get(game)) is None:
            check_type("a position's game", game, Game, "a Game")
            code = self._game_codes[game] = self._find_code(game)
        self._position[:] = pack(position, code)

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

    def _find_code(self, game: Game) -> int:
        """The engine's row with these rules. Its name is no guide: a changed `Game` keeps that."""
        codes = range(self.call("rules_game_count"))
        rows = [unpack_rules(self.call("rules_of_game", code)) for code in codes]
        if (wanted := replace(game, name="")) in rows:
            return rows.index(wanted)
        for code, row in enumerate(rows):
            # How a game is dealt makes no difference to its play.
            if replace(row, aces_home=game.aces_home) == wanted:
                return code
        raise UnsupportedGameError(f"the engine has no game with the rules of {game!r}")


def own_machine() -> Machine:
    """The machine that this thread uses for every call that runs to its end."""
    try:
        machine: Machine = _thread.machine
    except AttributeError:
        machine = _thread.machine = Machine()
    return machine


def machine_at(position: Position) -> Machine:
    machine = own_machine()
    machine.position = position
    return machine
