"""Writes a backup. The database is only read, even if an older release left it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from sqlalchemy import Connection, inspect, select

from docena.server.backups.archive import BackupError, read_archive, write_archive
from docena.server.backups.replacing import replacing
from docena.server.backups.sequences import last_id
from docena.server.storage.database import Database
from docena.server.storage.migrating import current_revision
from docena.server.storage.tables import metadata

ROWS_AT_ONCE = 2000


def back_up(database: Database, file: IO[bytes]) -> Counter[str]:
    """Returns how many rows each table had."""
    counts: Counter[str] = Counter()
    with database.snapshot() as connection:
        try:
            write_archive(file, str(current_revision(connection)), _lines(connection, counts))
            file.flush()
        except OSError as error:  # The database would take it for its own.
            raise BackupError("unwritable", reason=error.strerror) from error
    return counts


def back_up_to(database: Database, path: Path) -> Counter[str]:
    """`path` ends up whole or as it was. Only an earlier backup is ever replaced."""
    try:
        had_rows = path.exists() and _holds_rows(path)
        with replacing(path.resolve()) as file:
            counts = back_up(database, file)
            # On a new machine, this is `backup` typed for `restore`.
            if had_rows and not counts:
                raise BackupError("would-empty")
    except OSError as error:
        raise BackupError("unwritable", reason=error.strerror) from error
    return counts


def _lines(connection: Connection, counts: Counter[str]) -> Iterator[object]:
    inspector = inspect(connection)
    for table in metadata.sorted_tables:
        if not inspector.has_table(table.name):
            continue
        names = [column["name"] for column in inspector.get_columns(table.name)]
        yield {"table": table.name, "columns": names, "last_id": last_id(connection, table)}
        rows = select(*table.c[*names]).execution_options(yield_per=ROWS_AT_ONCE)
        for row in connection.execute(rows):
            counts[table.name] += 1
            yield tuple(row)


def _holds_rows(path: Path) -> bool:
    """Raises `BackupError` if something other than a backup, or an empty file, is there."""
    if not path.is_file():
        raise BackupError("in-the-way")
    try:
        with path.open("rb") as file:
            return bool(file.peek()) and any(isinstance(line, list) for line in read_archive(file))
    except BackupError:
        raise BackupError("in-the-way") from None
