"""Players' messages to the owner."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import delete, select

from docena.storage.database import Database
from docena.storage.tables import messages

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


class Inbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._add = database.insert(messages).on_conflict_do_nothing()

    def add(self, sender_id: str, message: Message, now: datetime) -> None:
        """A resend is stored once. Different words under the same id are both kept."""
        fingerprint = hashlib.sha256(json.dumps([sender_id, *message]).encode()).digest()
        values = {"fingerprint": fingerprint, "received": now.astimezone(UTC)}
        self._database.write(self._add, values | message._asdict())

    def read(self, after: int = 0) -> Iterator[Received]:
        """The messages with an id above `after`, oldest first."""
        batch = select(messages).order_by(messages.c.id).limit(_READ_AT_ONCE)
        while rows := self._database.read(batch.where(messages.c.id > after)):
            for row in rows:
                at = row.received  # SQLite does not keep the zone.
                at = at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
                yield Received(row.id, at, Message(row.text, row.reply_to, row.language, row.game))
            after = rows[-1].id

    def remove(self, message_id: int) -> bool:
        return self._database.write(delete(messages).where(messages.c.id == message_id)) > 0
