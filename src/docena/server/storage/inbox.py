"""Players' messages to the owner, and their reports of nicknames."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select, update

from docena.server.storage.database import AnyRow, Database
from docena.server.storage.deleting import delete_for_good
from docena.server.storage.tables import in_utc, messages

REPORTER = "report"
"""The sender's id of every report. The API takes no id this short, so no player can use it."""

_READ_AT_ONCE = 200


class Message(NamedTuple):
    text: str
    reply_to: str
    language: str
    game: str
    """The path and query that replay a game, or ""."""

    def fingerprint(self, sender_id: str) -> bytes:
        return hashlib.sha256(json.dumps([sender_id, *self]).encode()).digest()


class Received(NamedTuple):
    id: int
    at: datetime
    message: Message
    site: str | None
    fingerprint: bytes

    @property
    def kind(self) -> str:
        return "report" if self.fingerprint == self.message.fingerprint(REPORTER) else "message"


class Inbox:
    """Only an inbox that `queues_mail` adds to the queue, so turning mail on sends no backlog."""

    def __init__(self, database: Database, site: str = "", *, queues_mail: bool = False) -> None:
        self._database = database
        self._site = site
        self._queues_mail = queues_mail

    def add(self, sender_id: str, message: Message, now: datetime) -> None:
        """A resend is stored once. Different words under the same id are both kept."""
        values = {
            "fingerprint": message.fingerprint(sender_id),
            "received": in_utc(now),
            "site": self._site,
            "mail_due": in_utc(now) if self._queues_mail else None,
        }
        self._database.write(self._database.insert_new(messages), values | message._asdict())

    def read(self, after: int = 0) -> Iterator[Received]:
        """The messages with an id above `after`, oldest first."""
        batch = select(messages).order_by(messages.c.id).limit(_READ_AT_ONCE)
        while rows := self._database.read(batch.where(messages.c.id > after)):
            yield from map(_received, rows)
            after = rows[-1].id

    def remove(self, message_id: int, now: datetime) -> Received | None:
        with self._database.transaction() as connection:
            row = delete_for_good(connection, messages, messages.c.id == message_id, now)
        return _received(row) if row else None

    def next_to_mail(self, now: datetime) -> Received | None:
        due = select(messages).where(messages.c.mail_due <= in_utc(now))
        rows = self._database.read(due.order_by(messages.c.mail_due, messages.c.id).limit(1))
        return _received(rows[0]) if rows else None

    def claim(self, message_id: int, now: datetime, until: datetime) -> bool:
        """True for only one of the servers that ask. All leave it alone `until` then."""
        due = update(messages).where(
            messages.c.id == message_id, messages.c.mail_due <= in_utc(now)
        )
        return self._database.write(due.values(mail_due=in_utc(until))) > 0

    def mark_mailed(self, message_id: int) -> None:
        change = update(messages).where(messages.c.id == message_id)
        self._database.write(change.values(mail_due=None))


def _received(row: AnyRow) -> Received:
    message = Message(row.text, row.reply_to, row.language, row.game)
    return Received(row.id, in_utc(row.received), message, row.site, row.fingerprint)
