"""A database that may be down, now or later, and that is migrated when it is first reached."""

from __future__ import annotations

import logging
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self, TypeVar, TypeVarTuple

import anyio
from sqlalchemy import Connection, Executable, Row, Table, exc, inspect, select
from sqlalchemy.dialects import postgresql, sqlite

from docena.server.storage.engines import PATIENCE_SECONDS, engine_for
from docena.server.storage.errors import UnavailableError
from docena.server.storage.locations import Location
from docena.server.storage.tables import VERSION_TABLE, metadata

SECONDS_TO_ANSWER = 8.0

AnyRow = Row[*tuple[Any, ...]]
_Arguments = TypeVarTuple("_Arguments")
_Value = TypeVar("_Value")
_log = logging.getLogger("docena")


class Database:
    """Safe to share between threads. Every method may raise `UnavailableError`."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self._engine = engine_for(location)
        self._is_migrated = False
        self._failure = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._engine.dispose()

    async def call(self, work: Callable[[*_Arguments], _Value], *arguments: *_Arguments) -> _Value:
        """Runs work that uses the database off the event loop, and logs each outage once."""
        try:
            # If an abandoned write lands later, the client's resend is harmless.
            with anyio.fail_after(SECONDS_TO_ANSWER):
                value = await anyio.to_thread.run_sync(work, *arguments, abandon_on_cancel=True)
        except (UnavailableError, TimeoutError) as error:
            failure = str(error) or "it does not answer"
            if failure != self._failure:
                _log.warning("The database is unavailable: %s", failure)
            self._failure = failure
            raise UnavailableError(failure) from None
        if self._failure:
            _log.warning("The database is back.")
        self._failure = ""
        return value

    def prepare(self) -> None:
        """Bring the tables up to date. Reading and writing do this for themselves."""
        if self._is_migrated:
            return
        # Alembic is slow to import, and a starting server should not wait for it.
        from docena.server.storage.migrating import migrate

        with self._connect() as connection:
            migrate(connection)
            if self.location.file:
                # The file keeps this. Of two that switch together, SQLite fails one.
                with suppress(exc.OperationalError):
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        self._is_migrated = True

    def is_blank(self) -> bool:
        """Whether Docena has stored nothing here. Looking makes no file and no table."""
        if self.location.file and not self.location.file.exists():
            return True
        with self._connect() as connection:
            return not inspect(connection).has_table(VERSION_TABLE)

    def check(self) -> None:
        """Raises `UnavailableError` unless every table can be read."""
        self.read(select(*(table.select().exists() for table in metadata.sorted_tables)))

    def read(self, query: Executable, values: Mapping[str, Any] | None = None) -> Sequence[AnyRow]:
        self.prepare()
        with self._connect() as connection:
            return connection.execute(query, values).all()

    def write(self, statement: Executable, values: Mapping[str, Any] | None = None) -> int:
        """Commit one statement. Returns how many rows it changed."""
        self.prepare()
        with self._connect() as connection:
            return connection.execute(statement, values).rowcount

    @contextmanager
    def transaction(self, *locked: Table, scrubs: bool = True) -> Iterator[Connection]:
        """All or nothing, while other writers of `locked` wait.

        With `scrubs`, which is slower, no trace of what it deleted stays in SQLite's files.
        """
        self.prepare()
        with self._connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.location.file else "BEGIN")
            for table in () if self.location.file else locked:
                lock = f"SET LOCAL statement_timeout = 0; LOCK {table.name} IN EXCLUSIVE MODE"
                connection.exec_driver_sql(lock)
            yield connection
            connection.exec_driver_sql("COMMIT")
            if self.location.file and scrubs:
                _empty_log(connection)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reads that must agree with each other. It migrates nothing, and writers go on."""
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL statement_timeout = 0"
        with self._connect() as connection:
            connection.exec_driver_sql("BEGIN" if self.location.file else begin)
            yield connection

    def insert_new(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that passes over the rows that are there already."""
        insert = sqlite.insert(table) if self.location.file else postgresql.insert(table)
        return insert.on_conflict_do_nothing()

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        """The pool rolls back a connection that is returned with its transaction open."""
        try:
            with self._engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, OSError, UnicodeError) as error:
            reason = str(error.orig if isinstance(error, exc.DBAPIError) else error)
            raise UnavailableError(reason.partition("\n")[0]) from error


def _empty_log(connection: Connection) -> None:
    """SQLite's log holds old copies of what was deleted. A long reader is not waited for."""
    connection.exec_driver_sql("PRAGMA busy_timeout = 200")
    with suppress(exc.OperationalError):
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000}")
