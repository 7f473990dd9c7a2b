"""Restores a backup, all or nothing.

The file is first loaded into a scratch database with the tables that it was made from, and migrated
there. So a later release reads an old file with no code for it, and a bad file touches nothing.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, delete, func, select, update
from sqlalchemy.exc import OperationalError, StatementError

from docena.server.backups.archive import Archive, BackupError, row_parser
from docena.server.backups.bulk import last_id, read_rows, skip_ids, without_triggers, write_rows
from docena.server.backups.scratch import Scratch, scratch_at
from docena.server.storage.database import Database
from docena.server.storage.migrating import migrate, revisions
from docena.server.storage.tables import messages, metadata, tallies


class NotEmptyError(Exception):
    def __init__(self, counts: Counter[str]) -> None:
        super().__init__(counts)
        self.counts = counts


@contextmanager
def unpacked(file: BufferedReader) -> Iterator[Connection]:
    """The backup as a checked database of this release, or `BackupError`."""
    archive = Archive(file)
    if archive.schema not in revisions():
        raise BackupError("newer")
    with scratch_at(archive.schema) as scratch:
        connection = scratch.connection
        connection.exec_driver_sql("BEGIN")
        try:
            with without_triggers(connection, scratch.tables):
                _load(archive, scratch)
        except OperationalError:
            raise
        except (StatementError, ValueError, TypeError, LookupError, OverflowError):
            raise BackupError("damaged") from None
        connection.exec_driver_sql("COMMIT")
        migrate(connection)
        # What was waiting when the backup was made has most likely been mailed since.
        connection.execute(
            update(messages).where(messages.c.mail_due.is_not(None)), {"mail_due": None}
        )
        yield connection


def restore(backup: Connection, database: Database, *, replace: bool) -> Counter[str]:
    """Returns how many rows each table has now. Without `replace`, may raise `NotEmptyError`."""
    tables = metadata.sorted_tables
    with database.transaction() as connection, without_triggers(connection, tables):
        if not replace and (present := _count_rows(connection)):
            raise NotEmptyError(present)
        for table in reversed(tables):
            connection.execute(delete(table))
        for table in tables:
            rows = read_rows(backup, list(table.columns))
            write_rows(connection, table, table.columns.keys(), rows)
            skip_ids(connection, table, last_id(backup, table))
        return _count_rows(connection)


def _load(archive: Archive, scratch: Scratch) -> None:
    unread = {table.name: table for table in scratch.tables}
    heading: Any = None

    def heading_of(line: object) -> Any:
        nonlocal heading
        if isinstance(line, dict):
            heading = line
        return heading

    for section, lines in groupby(archive.lines(), heading_of):
        table, names = unread.pop(section["table"]), section["columns"]
        parse = row_parser([table.c[name].type.python_type for name in names])
        rows = (parse(line) for line in lines if line is not section)
        write_rows(scratch.connection, table, names, rows)
        skip_ids(scratch.connection, table, section["last_id"])
    if unread:
        raise BackupError("damaged")


def _count_rows(connection: Connection) -> Counter[str]:
    # Tallies say nothing that the results do not, and stay behind at zero when those are removed.
    tables = [table for table in metadata.sorted_tables if table is not tallies]
    count = select(func.count())
    return +Counter({one.name: connection.scalar(count.select_from(one)) or 0 for one in tables})
