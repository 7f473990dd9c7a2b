"""A database that may be down, now or later, and that is migrated when it is first reached."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, Delete, Executable, Row, Table, Update, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from docena.server.storage.batching import Batcher
from docena.server.storage.engines import engine_for
from docena.server.storage.errors import UnavailableError
from docena.server.storage.locations import Location
from docena.server.storage.sqlite_files import SqliteFiles
from docena.server.storage.tables import metadata

_DEADLOCK_DETECTED = "40P01"
_NO_SUCH_TABLE_OR_COLUMN = ("42P01", "42703")
_RETRIES = 2
_BEGIN_IN_POSTGRESQL = "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL statement_timeout = 0"

_Value = TypeVar("_Value")


class Database:
    """Safe to share between threads. Every method may raise `UnavailableError`.

    With `may_share`, the tables may be created in a PostgreSQL database that has others.
    """

    def __init__(self, location: Location, *, may_share: bool = True) -> None:
        self.location = location
        self._may_share = may_share
        self._engine = engine_for(location)
        self._is_migrated = False
        self._batcher = Batcher(self._engine) if location.file else None
        self._files = SqliteFiles(location.file, self._disconnect) if location.file else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        if self._files:
            self._files.close()
        self._disconnect()

    def prepare(self) -> None:
        """Bring the tables up to date. Reading and writing do this for themselves."""
        with self._in_use():
            pass

    def check(self) -> None:
        """Raises `UnavailableError` unless every table can be read."""
        self.read(select(*(table.select().exists() for table in metadata.sorted_tables)))

    def read(
        self, statement: Executable, values: Mapping[str, Any] | None = None
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        def fetch() -> Sequence[Row[*tuple[Any, ...]]]:
            with self._engine.connect() as connection:
                return connection.execute(statement, values).all()

        return self._persevere(fetch)

    def write(self, statement: Executable, values: Mapping[str, Any] | None = None) -> int:
        """Commit one statement. For a deletion, returns how many rows went."""

        def commit() -> int:
            if self._batcher and self._files:
                count = self._batcher.write(statement, values)
                self._files.confirm_write(erases=count > 0 and _erases(statement))
                return count
            with self._engine.connect() as connection:
                return connection.execute(statement, values).rowcount

        return self._persevere(commit)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All or nothing, however long it takes. It is for rare work: SQLite's writers wait."""
        with self._in_use():
            with self._begin("BEGIN IMMEDIATE") as connection:
                yield connection
            if self._files:
                self._files.confirm_write(erases=True)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reads that must agree with each other. It migrates nothing, and writers go on."""
        with self._in_use(migrates=False), self._begin("BEGIN") as connection:
            yield connection

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can take `ON CONFLICT`, which each dialect builds for itself."""
        return sqlite.insert(table) if self.location.file else postgresql.insert(table)

    @contextmanager
    def _begin(self, in_sqlite: str) -> Iterator[Connection]:
        # The pool rolls back a connection that is returned with its transaction open.
        with self._engine.connect() as connection:
            connection.exec_driver_sql(in_sqlite if self._files else _BEGIN_IN_POSTGRESQL)
            yield connection
            connection.exec_driver_sql("COMMIT")

    def _persevere(self, statement: Callable[[], _Value]) -> _Value:
        """Runs a statement again if it was undone by a deadlock, or its tables had been dropped."""
        for _ in range(_RETRIES):
            with self._in_use():
                try:
                    return statement()
                except DBAPIError as error:
                    if _misses_tables(error):
                        self._is_migrated = False
                    elif getattr(error.orig, "sqlstate", None) != _DEADLOCK_DETECTED:
                        raise
        with self._in_use():
            return statement()

    @contextmanager
    def _in_use(self, *, migrates: bool = True) -> Iterator[None]:
        try:
            with self._files.in_use() if self._files else nullcontext():
                if migrates and not self._is_migrated:
                    self._migrate()
                yield
        except (DBAPIError, sqlite3.Error, PoolTimeoutError, OSError) as error:
            reason = str(error.orig if isinstance(error, DBAPIError) else error)
            raise UnavailableError(reason.partition("\n")[0]) from error

    def _migrate(self) -> None:
        # Alembic is slow to import, and a starting server should not wait for it.
        from docena.server.storage.migrating import migrate

        with self._engine.connect() as connection:
            has_changed = migrate(connection, may_share=self._may_share)
        if has_changed and self._files:
            self._files.empty_log()  # The file alone then shows whose it is.
        self._is_migrated = True

    def _disconnect(self) -> None:
        self._engine.dispose()
        self._is_migrated = False


def _erases(statement: Executable) -> bool:
    """An update that overwrites nobody's words can opt out, with the option `erases=False`."""
    is_change = isinstance(statement, Delete | Update)
    return is_change and bool(statement.get_execution_options().get("erases", True))


def _misses_tables(error: DBAPIError) -> bool:
    if isinstance(error.orig, sqlite3.Error):
        return str(error.orig).startswith("no such ")
    return getattr(error.orig, "sqlstate", None) in _NO_SUCH_TABLE_OR_COLUMN
