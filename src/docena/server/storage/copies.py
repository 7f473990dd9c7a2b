"""The changes that make up a player's copy. They are texts, which only the page reads and merges.

A change replaces those under its key that its device had already been handed, since that device has
merged them. Any other stays beside it. So two devices never conflict, and neither has to wait.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, delete, insert, select, update

from docena.server.storage.database import AnyRow, Database
from docena.server.storage.tables import changes, copies, devices, in_utc

LARGEST_COPY = 100_000_000
BYTES_BESIDE_TEXT = 100
"""What a change counts for besides its text, so that tiny ones cannot fill the disk."""
CHANGES_AT_ONCE = 200

# Built once: building a statement takes longer than running it.
_LOCK = (
    select(copies)
    .join(devices, devices.c.copy == copies.c.id)
    .where(devices.c.digest == bindparam("digest"))
    .with_for_update(of=copies)
)
_OF_COPY = changes.c.copy == bindparam("copy_id")
_IS_SEEN = changes.c.number <= bindparam("seen")
_IS_REPLACED = and_(
    _OF_COPY,
    changes.c.key.in_(bindparam("keys", expanding=True)),
    # The same text again is a request that was repeated.
    _IS_SEEN | changes.c.text.in_(bindparam("texts", expanding=True)),
)
# Two statements, since SQLite before 3.35 has no RETURNING.
_REPLACED_SIZES = select(changes.c.size).where(_IS_REPLACED)
_REPLACE = delete(changes).where(_IS_REPLACED)
_UNSEEN = (
    select(changes.c.number, changes.c.text)
    .where(_OF_COPY, ~_IS_SEEN)
    .order_by(changes.c.number)
    .limit(CHANGES_AT_ONCE)
)
_ADD = insert(changes)
_UPDATE = update(copies).where(copies.c.id == bindparam("copy_id"))


class NoCopyError(Exception):
    """The secret is no device's."""


class FullCopyError(Exception):
    """The copy would grow past `LARGEST_COPY`."""


class News(NamedTuple):
    changes: list[str]
    cursor: str
    more: bool
    restarted: bool
    """The device's cursor meant nothing here, so the copy may lack what that device sent before."""


def digest_of(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()


def check_size(size: int) -> None:
    if size > LARGEST_COPY:
        raise FullCopyError


def lock_copy(connection: Connection, secret: str) -> AnyRow:
    """The copy of the device with this secret. Its other writers wait for the transaction."""
    if copy := connection.execute(_LOCK, {"digest": digest_of(secret)}).first():
        return copy
    raise NoCopyError


def exchange(
    database: Database, secret: str, cursor: str, sent: Mapping[str, str], now: datetime
) -> News:
    """Stores a device's changes, and hands back those that came after its cursor."""
    with database.transaction(scrubs=False) as connection:
        copy = lock_copy(connection, secret)
        known = _read_cursor(cursor, copy)
        seen = known or 0
        after = {"copy_id": copy.id, "seen": seen}
        unseen = connection.execute(_UNSEEN, after).all() if seen < copy.last else []
        _store(connection, copy, seen, sent, now)
    more = len(unseen) == CHANGES_AT_ONCE
    reached = unseen[-1].number if more else copy.last + len(sent)
    texts = [change.text for change in unseen]
    return News(texts, f"{copy.id}.{copy.epoch}.{reached}", more, restarted=known is None)


def add(database: Database, secret: str, sent: Mapping[str, str], now: datetime) -> None:
    """For a page that is closing, and cannot wait for an answer."""
    with database.transaction(scrubs=False) as connection:
        _store(connection, lock_copy(connection, secret), 0, sent, now)


def _read_cursor(cursor: str, copy: AnyRow) -> int | None:
    """The number of the last change that a device was handed, if that was from this copy."""
    origin, _, number = cursor.rpartition(".")
    is_ours = origin == f"{copy.id}.{copy.epoch}" and number.isdecimal()
    return int(number) if is_ours and int(number) <= copy.last else None


def _store(
    connection: Connection, copy: AnyRow, seen: int, sent: Mapping[str, str], now: datetime
) -> None:
    size, today = copy.size, in_utc(now).date()
    if sent:
        rows = [
            {"copy": copy.id, "number": number, "key": key, "text": text, "size": _size_of(text)}
            for number, (key, text) in enumerate(sent.items(), copy.last + 1)
        ]
        replaced = {"copy_id": copy.id, "seen": seen, "keys": [*sent], "texts": [*sent.values()]}
        size += sum(map(_size_of, sent.values()))
        size -= sum(connection.scalars(_REPLACED_SIZES, replaced))
        check_size(size)
        connection.execute(_REPLACE, replaced)
        connection.execute(_ADD, rows)
    if sent or copy.used != today:
        values = {"last": copy.last + len(sent), "size": size, "used": today}
        connection.execute(_UPDATE, {"copy_id": copy.id, **values})


def _size_of(text: str) -> int:
    return len(text.encode()) + BYTES_BESIDE_TEXT
