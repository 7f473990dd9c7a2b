"""A private SQLite database, in which the migrations can make the tables of any release."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Connection,
    Integer,
    MetaData,
    NullPool,
    Table,
    create_engine,
    event,
)
from sqlalchemy.exc import OperationalError

from docena.server.storage.migrating import VERSION_TABLE, migrate


class Scratch(NamedTuple):
    connection: Connection
    tables: list[Table]


@contextmanager
def scratch_at(schema: str) -> Iterator[Scratch]:
    engine = create_engine(
        "sqlite://",
        # With no name, SQLite keeps it in a temporary file that is gone however this process ends.
        creator=lambda: sqlite3.connect(""),
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        poolclass=NullPool,
    )
    try:
        with engine.connect() as connection:
            migrate(connection, schema)
            found = MetaData()
            event.listen(found, "column_reflect", _suit_both_engines)
            found.reflect(connection, only=lambda name, _: name != VERSION_TABLE)
            yield Scratch(connection, found.sorted_tables)
    except OperationalError as error:  # such as a full disk
        raise OSError(f"temporary file: {error.orig}") from error


def _suit_both_engines(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
    kind = column["type"].as_generic()
    column["type"] = BigInteger() if isinstance(kind, Integer) else kind
