"""Reads and writes whole tables, in each engine's way, inside the caller's transaction."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from sqlalchemy import Column, Connection, Table, insert, select, text, tuple_

from docena.server.storage.errors import UnavailableError

ROWS_AT_ONCE = 2000


def read_rows(connection: Connection, columns: Sequence[Column[Any]]) -> Iterator[Sequence[Any]]:
    """`columns` are of one table, and include its key."""
    key = list(columns[0].table.primary_key)
    first = batch = select(*columns).order_by(*key).limit(ROWS_AT_ONCE)
    while rows := connection.execute(batch).all():
        yield from rows
        batch = first.where(tuple_(*key) > tuple(rows[-1]._mapping[one] for one in key))


def write_rows(
    connection: Connection, table: Table, names: Sequence[str], rows: Iterable[Sequence[Any]]
) -> None:
    if connection.dialect.name == "postgresql":
        _copy(connection, table, names, rows)
        return
    remaining = iter(rows)
    while batch := [dict(zip(names, row, strict=True)) for row in islice(remaining, ROWS_AT_ONCE)]:
        connection.execute(insert(table), batch)


def _copy(
    connection: Connection, table: Table, names: Sequence[str], rows: Iterable[Sequence[Any]]
) -> None:
    import psycopg  # here, because it is slow to load and SQLite does not need it

    connection.exec_driver_sql("SET LOCAL TIME ZONE 'UTC'")  # The rows' times name no zone.
    quote = connection.dialect.identifier_preparer.quote
    statement = f"COPY {quote(table.name)} ({', '.join(map(quote, names))}) FROM STDIN"
    driver: Any = connection.connection.driver_connection
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            for row in rows:
                copy.write_row(row)
    except psycopg.Error as error:
        raise UnavailableError(str(error).partition("\n")[0]) from error


@contextmanager
def without_triggers(connection: Connection, tables: Sequence[Table]) -> Iterator[None]:
    """A backup holds what the triggers made, so they must not make it again.

    Other writers wait from here until the transaction ends. A rollback also undoes this.
    """
    if connection.dialect.name == "postgresql":
        # Locked first, since any other statement would fix the snapshot before the writers end.
        before = [f"LOCK {', '.join(table.name for table in tables)} IN EXCLUSIVE MODE"]
        before += [f"ALTER TABLE {table.name} DISABLE TRIGGER USER" for table in tables]
        after = [f"ALTER TABLE {table.name} ENABLE TRIGGER USER" for table in tables]
    else:
        found = text("SELECT name, sql FROM sqlite_master WHERE type = 'trigger' ORDER BY rowid")
        triggers = connection.execute(found).all()
        before = [f'DROP TRIGGER "{trigger.name}"' for trigger in triggers]
        after = [trigger.sql for trigger in triggers]
    for statement in before:
        connection.exec_driver_sql(statement)
    yield
    for statement in after:
        connection.exec_driver_sql(statement)


def last_id(connection: Connection, table: Table) -> int:
    """The highest id ever given, even to a row that is gone. 0 if there was none."""
    if table.autoincrement_column is None:
        return 0
    if connection.dialect.name == "postgresql":
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :column))"
    else:
        query = "SELECT seq FROM sqlite_sequence WHERE name = :table"
    names = {"table": table.name, "column": table.autoincrement_column.name}
    return connection.scalar(text(query), names) or 0


def skip_ids(connection: Connection, table: Table, last: int) -> None:
    """Never lowers the count, so that an id that the owner has seen is not given again."""
    if table.autoincrement_column is None or last <= last_id(connection, table):
        return
    if connection.dialect.name == "postgresql":
        statements = ["SELECT setval(pg_get_serial_sequence(:table, :column), :last)"]
    else:
        statements = [
            "DELETE FROM sqlite_sequence WHERE name = :table",
            "INSERT INTO sqlite_sequence VALUES (:table, :last)",
        ]
    values = {"table": table.name, "column": table.autoincrement_column.name, "last": last}
    for statement in statements:
        connection.execute(text(statement), values)
