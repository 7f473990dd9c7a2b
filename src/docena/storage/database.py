"""A database that may be down, now or later, and that is migrated when it is first reached."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Self

from sqlalchemy import Executable, Row, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from docena.storage.batching import Batcher
from docena.storage.engines import engine_for
from docena.storage.errors import UnavailableError
from docena.storage.locations import Location

_DEADLOCK_DETECTED = "40P01"
_DEADLOCK_RETRIES = 2


class Database:
    """Safe to share between threads. Every method may raise `UnavailableError`."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self._engine = engine_for(location)
        self._is_migrated = False
        self._batcher = Batcher(self._engine) if location.file else None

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
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        self.prepare()
        with _failures_as_unavailable(), self._engine.connect() as connection:
            return connection.execute(statement, values).all()

    def write(self, statement: Executable, values: Mapping[str, Any] | None = None) -> int:
        """Commit one statement. For a deletion, returns how many rows went."""
        self.prepare()
        with _failures_as_unavailable():
            if self._batcher:
                return self._batcher.write(statement, values)
            # PostgreSQL ends a deadlock by undoing one of its statements, which can then run again.
            for _ in range(_DEADLOCK_RETRIES):
                try:
                    return self._write_alone(statement, values)
                except DBAPIError as error:
                    if getattr(error.orig, "sqlstate", None) != _DEADLOCK_DETECTED:
                        raise
            return self._write_alone(statement, values)

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can take `ON CONFLICT`, which each dialect builds for itself."""
        return sqlite.insert(table) if self.location.file else postgresql.insert(table)

    def _write_alone(self, statement: Executable, values: Mapping[str, Any] | None) -> int:
        with self._engine.connect() as connection:
            return connection.execute(statement, values).rowcount


@contextmanager
def _failures_as_unavailable() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, PoolTimeoutError, OSError) as error:
        reason = str(error.orig if isinstance(error, DBAPIError) else error)
        raise UnavailableError(reason.partition("\n")[0]) from error
