"""Deletes what a player or the owner removes, so that no restore brings it back."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select

from docena.server.storage.database import AnyRow
from docena.server.storage.tables import (
    bans,
    changes,
    copies,
    deletions,
    devices,
    in_utc,
    messages,
    results,
)

_DIGESTS = {messages: messages.c.fingerprint, results: results.c.player, devices: devices.c.digest}

HAS_NO_DEVICE = ~select(devices).where(devices.c.copy == copies.c.id).exists()


def delete_for_good(
    connection: Connection, table: Table, condition: ColumnElement[bool], now: datetime
) -> AnyRow | None:
    """Returns the one row that met the condition, if any."""
    row = connection.execute(select(table).where(condition)).first()
    if row and connection.execute(delete(table).where(condition)).rowcount:
        digest = row._mapping[_DIGESTS[table]]
        connection.execute(insert(deletions).values(digest=digest, at=in_utc(now)))
    return row


def delete_copies(connection: Connection, condition: ColumnElement[bool]) -> None:
    for copy in connection.scalars(select(copies.c.id).where(condition)).all():
        connection.execute(delete(copies).where(copies.c.id == copy))
        for table in (changes, devices):
            connection.execute(delete(table).where(table.c.copy == copy))


def delete_again(connection: Connection) -> int:
    """After a restore. Returns how many rows had come back."""
    statements = [delete(results).where(results.c.player.in_(select(bans)))]
    for table, digest in _DIGESTS.items():
        # A player may withdraw, and later enter again.
        later = select(deletions).where(deletions.c.at >= table.c.received)
        statements.append(delete(table).where(later.where(deletions.c.digest == digest).exists()))
    count = sum(connection.execute(statement).rowcount for statement in statements)
    delete_copies(connection, HAS_NO_DEVICE)
    return count
