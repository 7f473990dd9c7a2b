"""A database that may be down, now or later, and that is migrated when it is first reached."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Self

from sqlalchemy import Executable, RowMapping, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from docena.storage.engines import engine_for
from docena.storage.errors import UnavailableError
from docena.storage.locations import Location


class Database:
    """Safe to share between threads. Every method may raise `UnavailableError`."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self._engine = engine_for(location)
        self._is_migrated = False
        # SQLite has one writer, and makes the others sleep and poll. A lock is a quicker queue.
        self._write_turn: AbstractContextManager[object] = (
            threading.Lock() if location.file else nullcontext()
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._engine.dispose()

    def prepare(self) -> None:
        """Bring the tables up to date. Reading and writing do this for themselves."""
        if not self._is_migrated:
            # Alembic is slow to import, and a starting server should not wait for it.
            from docena.storage.migrating import migrate

            with _failures_as_unavailable(), self._engine.connect() as connection:
                migrate(connection)
            self._is_migrated = True

    def read(
        self, statement: Executable, values: Mapping[str, Any] | None = None
    ) -> Sequence[RowMapping]:
        self.prepare()
        with _failures_as_unavailable(), self._engine.connect() as connection:
            return connection.execute(statement, values).mappings().all()

    def write(self, statement: Executable, values: Mapping[str, Any] | None = None) -> int:
        """Commit one statement. For a deletion, returns how many rows went."""
        self.prepare()
        with self._write_turn, _failures_as_unavailable(), self._engine.connect() as connection:
            return connection.execute(statement, values).rowcount

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can take `ON CONFLICT`, which each dialect builds for itself."""
        return sqlite.insert(table) if self.location.file else postgresql.insert(table)


@contextmanager
def _failures_as_unavailable() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, PoolTimeoutError, OSError) as error:
        reason = str(error.orig if isinstance(error, DBAPIError) else error)
        raise UnavailableError(reason.partition("\n")[0]) from error
