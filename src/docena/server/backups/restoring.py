"""Restores a backup, all or nothing.

The migrations have only added tables and optional columns, so an older backup's rows still fit.
"""

from __future__ import annotations

import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from itertools import groupby, islice
from typing import IO, Any

from sqlalchemy import Connection, Table, delete, func, select, update

from docena.server.backups.archive import BackupError, read_archive
from docena.server.backups.saving import ROWS_AT_ONCE
from docena.server.backups.sequences import skip_ids
from docena.server.storage.database import Database
from docena.server.storage.deleting import delete_again
from docena.server.storage.tables import (
    changes,
    copies,
    devices,
    messages,
    metadata,
    results,
    tallies,
)

COUNTED = (messages, results, copies)

_PARSERS: dict[type, Callable[[str], object]] = {
    bytes: bytes.fromhex,
    date: date.fromisoformat,
    datetime: datetime.fromisoformat,
}


@contextmanager
def checked(source: IO[bytes]) -> Iterator[IO[bytes]]:
    """A copy that is known to be whole, or `BackupError`. The source may be a pipe."""
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(source, copy)
        for _ in read_archive(copy):
            pass
        yield copy


def restore(backup: IO[bytes], database: Database, *, replace: bool) -> dict[str, int]:
    """Returns how many rows of each counted table there are now, and how many were `left_out`."""
    with database.transaction(*COUNTED) as connection:
        present = _count(connection)
        if any(present.values()) and not replace:
            raise BackupError("not-empty", **present)
        # The bans and deletions stay, and the backup's join them.
        for table in (tallies, changes, devices, *COUNTED):
            connection.execute(delete(table))
        for is_heading, lines in groupby(read_archive(backup), lambda line: isinstance(line, dict)):
            if is_heading:
                for heading in lines:
                    table = metadata.tables[heading["table"]]
                    skip_ids(connection, table, heading["last_id"])
            elif table is not tallies:  # The triggers make those again.
                while rows := [_row(table, heading, one) for one in islice(lines, ROWS_AT_ONCE)]:
                    connection.execute(database.insert_new(table), rows)
        # What was waiting when the backup was made has most likely been mailed since.
        connection.execute(update(messages).values(mail_due=None))
        # The devices then send all that they have, which makes up for what the backup lacks.
        connection.execute(update(copies).values(epoch=secrets.token_hex(4), code=None))
        return {"left_out": delete_again(connection), **_count(connection)}


def _row(table: Table, heading: dict[str, Any], values: list[Any]) -> dict[str, object]:
    row = dict(zip(heading["columns"], values, strict=True))
    for name, value in row.items():
        if value is not None and (parse := _PARSERS.get(table.c[name].type.python_type)):
            row[name] = parse(value)
    return row


def _count(connection: Connection) -> dict[str, int]:
    count = select(func.count())
    return {one.name: connection.scalar(count.select_from(one)) or 0 for one in COUNTED}
