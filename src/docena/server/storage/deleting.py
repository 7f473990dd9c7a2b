"""Deletes what a player or the owner removes, so that no restore brings it back."""

from __future__ import annotations

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select

from docena.server.storage.database import AnyRow
from docena.server.storage.tables import deletions, messages, removals, results

# A later row with the same hash has a higher id: a player may withdraw, and enter again.
_DIGESTS = {messages: messages.c.fingerprint, results: results.c.player}


def delete_for_good(
    connection: Connection, table: Table, condition: ColumnElement[bool]
) -> AnyRow | None:
    """Returns the one row that met the condition, if any."""
    row = connection.execute(select(table).where(condition)).first()
    if row:
        connection.execute(delete(table).where(condition))
        connection.execute(
            insert(deletions).values(digest=row._mapping[_DIGESTS[table]], id=row.id)
        )
    return row


def delete_again(connection: Connection) -> int:
    """After a restore. Returns how many rows had come back."""
    statements = []
    for table, digest in _DIGESTS.items():
        deleted = select(deletions).where(
            deletions.c.digest == digest, deletions.c.id >= table.c.id
        )
        statements.append(delete(table).where(deleted.exists()))
    statements.append(delete(results).where(results.c.player.in_(select(removals))))
    return sum(connection.execute(statement).rowcount for statement in statements)
