"""Group commit for SQLite, which has one writer and waits for the disk after each transaction."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future
from typing import Any, NamedTuple

from sqlalchemy import Engine, Executable


class _Write(NamedTuple):
    statement: Executable
    values: Mapping[str, Any] | None
    rows_changed: Future[int]


class Batcher:
    """Whichever thread gets the turn commits every write that is waiting, all or none."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._turn = threading.Lock()
        self._waiting: deque[_Write] = deque()

    def write(self, statement: Executable, values: Mapping[str, Any] | None) -> int:
        own = _Write(statement, values, Future())
        self._waiting.append(own)
        with self._turn:
            if not own.rows_changed.done():
                self._settle([self._waiting.popleft() for _ in range(len(self._waiting))])
        return own.rows_changed.result()

    def _settle(self, batch: list[_Write]) -> None:
        try:
            # The pool rolls back a connection that is returned with its transaction open.
            with self._engine.connect() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                counts = [connection.execute(one.statement, one.values).rowcount for one in batch]
                connection.exec_driver_sql("COMMIT")
        except BaseException as error:
            for one in batch:
                one.rows_changed.set_exception(error)
        else:
            for one, count in zip(batch, counts, strict=True):
                one.rows_changed.set_result(count)
