"""Writes a backup. The database is only read, even if an older release left it."""

from __future__ import annotations

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from sqlalchemy import Connection, column, inspect, select, table

from docena.server.backups.archive import Archive, BackupError, write_archive
from docena.server.backups.bulk import last_id, read_rows
from docena.server.backups.scratch import scratch_at
from docena.server.storage.database import Database
from docena.server.storage.errors import UnavailableError
from docena.server.storage.migrating import VERSION_TABLE, revisions


def back_up(database: Database, file: IO[bytes]) -> Counter[str]:
    """Returns how many rows each table had."""
    counts: Counter[str] = Counter()
    with database.snapshot() as connection:
        schema = _schema(connection)
        with scratch_at(schema) as scratch:
            tables = scratch.tables

        def lines() -> Iterator[object]:
            for one in tables:
                last = last_id(connection, one)
                yield {"table": one.name, "columns": one.columns.keys(), "last_id": last}
                for row in read_rows(connection, list(one.columns)):
                    counts[one.name] += 1
                    yield tuple(row)

        with _blaming_the_file():
            write_archive(file, schema, lines())
            file.flush()
    return counts


def back_up_to(database: Database, path: Path) -> Counter[str]:
    """`path` ends up whole or as it was. Only an earlier backup is ever replaced."""
    path = Path(os.path.realpath(path))
    if own := database.location.file:
        endings = ("", "-wal", "-shm", "-journal")
        if str(path) in [os.path.realpath(own) + ending for ending in endings]:
            raise BackupError("own-file")
    with _blaming_the_file():
        had_rows = _holds_rows(path)
        with _replacing(path) as file:
            counts = back_up(database, file)
            # On a new machine, this is `backup` typed for `restore`.
            if had_rows and not counts:
                raise BackupError("would-empty")
    return counts


def is_blank(database: Database) -> bool:
    """Whether it has no tables at all. Looking makes none."""
    with database.snapshot() as connection:
        return not inspect(connection).get_table_names()


def _schema(connection: Connection) -> str:
    if not inspect(connection).has_table(VERSION_TABLE):
        raise BackupError("no-tables")
    schema = str(connection.scalar(select(table(VERSION_TABLE, column("version_num")))))
    if schema not in revisions():
        raise UnavailableError(f"schema {schema} is from a newer release", is_newer=True)
    return schema


def _holds_rows(path: Path) -> bool:
    """Raises `BackupError` if something other than a backup is there."""
    if not path.exists():
        return False
    if not path.is_file():
        raise BackupError("in-the-way")
    if not path.stat().st_size:
        return False
    try:
        with path.open("rb") as file:
            return any(isinstance(line, list) for line in Archive(file).lines())
    except BackupError:
        raise BackupError("in-the-way") from None


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupError("unwritable", error.strerror or error) from error


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    handle, name = tempfile.mkstemp(".part", ".docena-", path.parent)  # with mode 600
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    if os.name != "nt":  # The new name is durable only once its folder is.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
