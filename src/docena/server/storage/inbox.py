"""Players' messages to the owner."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, delete, select, update

from docena.server.storage.database import Database
from docena.server.storage.tables import messages

_READ_AT_ONCE = 200


class Message(NamedTuple):
    text: str
    reply_to: str
    language: str
    game: str
    """The path and query that replay a game, or ""."""


class Received(NamedTuple):
    id: int
    at: datetime
    message: Message


class Unmailed(NamedTuple):
    received: Received
    fingerprint: bytes


class Inbox:
    """Only an inbox that `queues_mail` adds to the queue, so turning mail on sends no backlog."""

    def __init__(self, database: Database, *, queues_mail: bool = False) -> None:
        self._database = database
        self._queues_mail = queues_mail
        self._add = database.insert(messages).on_conflict_do_nothing()

    def add(self, sender_id: str, message: Message, now: datetime) -> None:
        """A resend is stored once. Different words under the same id are both kept."""
        fingerprint = hashlib.sha256(json.dumps([sender_id, *message]).encode()).digest()
        at = now.astimezone(UTC)
        due = at if self._queues_mail else None
        values = {"fingerprint": fingerprint, "received": at, "mail_due": due}
        self._database.write(self._add, values | message._asdict())

    def read(self, after: int = 0) -> Iterator[Received]:
        """The messages with an id above `after`, oldest first."""
        batch = select(messages).order_by(messages.c.id).limit(_READ_AT_ONCE)
        while rows := self._database.read(batch.where(messages.c.id > after)):
            yield from map(_received, rows)
            after = rows[-1].id

    def remove(self, message_id: int) -> bool:
        return self._database.write(delete(messages).where(messages.c.id == message_id)) > 0

    def next_to_mail(self, now: datetime) -> Unmailed | None:
        due = select(messages).where(messages.c.mail_due <= now.astimezone(UTC))
        rows = self._database.read(due.order_by(messages.c.mail_due, messages.c.id).limit(1))
        return Unmailed(_received(rows[0]), rows[0].fingerprint) if rows else None

    def claim(self, message_id: int, now: datetime, until: datetime) -> bool:
        """True for only one of the servers that ask. The others leave it alone `until` then."""
        return self._set_due(message_id, until, messages.c.mail_due <= now.astimezone(UTC))

    def postpone(self, message_id: int, until: datetime) -> None:
        self._set_due(message_id, until, messages.c.mail_due.is_not(None))

    def mark_mailed(self, message_id: int) -> None:
        self._set_due(message_id, None)

    def _set_due(self, message_id: int, due: datetime | None, *only: ColumnElement[bool]) -> bool:
        change = update(messages).where(messages.c.id == message_id, *only)
        values = {"mail_due": due and due.astimezone(UTC)}
        return self._database.write(change.execution_options(erases=False), values) > 0


def _received(row: Row[*tuple[Any, ...]]) -> Received:
    at = row.received  # SQLite does not keep the zone.
    at = at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    return Received(row.id, at, Message(row.text, row.reply_to, row.language, row.game))
