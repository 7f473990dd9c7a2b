"""The counters that give out ids. A backup keeps them, so that no id is ever given twice."""

from __future__ import annotations

from sqlalchemy import Connection, Table, text

_READ = {
    "postgresql": "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, 'id'))",
    "sqlite": "SELECT seq FROM sqlite_sequence WHERE name = :table",
}
_SET = {
    "postgresql": ["SELECT setval(pg_get_serial_sequence(:table, 'id'), :last)"],
    "sqlite": [
        "DELETE FROM sqlite_sequence WHERE name = :table",
        "INSERT INTO sqlite_sequence VALUES (:table, :last)",
    ],
}


def last_id(connection: Connection, table: Table) -> int:
    """The highest id ever given, even to a row that is gone. 0 if there was none."""
    if table.autoincrement_column is None:
        return 0
    return connection.scalar(text(_READ[connection.dialect.name]), {"table": table.name}) or 0


def skip_ids(connection: Connection, table: Table, last: int) -> None:
    if last > last_id(connection, table):
        for statement in _SET[connection.dialect.name]:
            connection.execute(text(statement), {"table": table.name, "last": last})
