"""Which devices share a copy. Each has its own secret, and a copy ends with its last device."""

from __future__ import annotations

import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from docena.server.storage.copies import NoCopyError, check_size, digest_of, lock_copy
from docena.server.storage.database import AnyRow, Database
from docena.server.storage.deleting import HAS_NO_DEVICE, delete_copies, delete_for_good
from docena.server.storage.tables import changes, copies, devices, in_utc

KEPT_UNUSED = timedelta(days=400)
"""As long as a browser lets a cookie live."""
CODE_LIFE = timedelta(minutes=10)
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowels, a code spells no word and has nothing to mistake for a digit."""
CODE_LENGTH = 8


class WrongCodeError(Exception):
    """It was never given, or has been used, or is too old."""


class Device(NamedTuple):
    id: str
    name: str
    since: datetime
    mine: bool


def list_devices(database: Database, secret: str) -> list[Device]:
    """None, if the secret is no device's."""
    digest = digest_of(secret)
    own_copy = select(devices.c.copy).where(devices.c.digest == digest).scalar_subquery()
    rows = database.read(
        select(devices).where(devices.c.copy == own_copy).order_by(devices.c.received)
    )
    return [
        Device(row.digest.hex(), row.name, in_utc(row.received), row.digest == digest)
        for row in rows
    ]


def start_copy(database: Database, secret: str, name: str, now: datetime) -> None:
    copy, empty = secrets.token_hex(8), {"epoch": "0", "last": 0, "size": 0}
    with database.transaction(scrubs=False) as connection:
        connection.execute(insert(copies).values(id=copy, used=in_utc(now).date(), **empty))
        _add_device(connection, secret, copy, name, now)


def give_code(database: Database, secret: str, now: datetime) -> str:
    """It takes the place of the copy's earlier code."""
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    offer = update(copies).values(code=digest_of(code), code_until=in_utc(now + CODE_LIFE))
    with database.transaction(scrubs=False) as connection:
        connection.execute(offer.where(copies.c.id == lock_copy(connection, secret).id))
    return code


def join(database: Database, secret: str, code: str, name: str, now: datetime) -> None:
    """Links the device to the code's copy. If it had a copy, that and its devices come too."""
    is_offered = (copies.c.code == digest_of(code)) & (copies.c.code_until > in_utc(now))
    with database.transaction(copies, scrubs=False) as connection:
        if not (target := connection.execute(select(copies).where(is_offered)).first()):
            raise WrongCodeError
        connection.execute(update(copies).where(is_offered).values(code=None))
        try:
            _move(connection, lock_copy(connection, secret), target)
        except NoCopyError:
            _add_device(connection, secret, target.id, name, now)


def unlink(database: Database, secret: str, leaving: list[str], now: datetime) -> None:
    """Unlinks some devices of the secret's copy, by their ids. Unlinking all of them erases it."""
    with database.transaction(copies) as connection:
        copy = lock_copy(connection, secret).id
        for digest in map(bytes.fromhex, leaving):
            is_leaving = (devices.c.digest == digest) & (devices.c.copy == copy)
            delete_for_good(connection, devices, is_leaving, now)
        # Whoever holds an unlinked device must not get back in with a code that it asked for.
        connection.execute(update(copies).where(copies.c.id == copy).values(code=None))
        delete_copies(connection, (copies.c.id == copy) & HAS_NO_DEVICE)


def delete_unused(database: Database, now: datetime) -> None:
    is_unused = copies.c.used < in_utc(now - KEPT_UNUSED).date()
    if database.read(select(copies.c.id).where(is_unused).limit(1)):
        with database.transaction(copies) as connection:
            delete_copies(connection, is_unused)


def _add_device(connection: Connection, secret: str, copy: str, name: str, now: datetime) -> None:
    device = {"digest": digest_of(secret), "copy": copy, "name": name, "received": in_utc(now)}
    connection.execute(insert(devices).values(device))


def _move(connection: Connection, source: AnyRow, target: AnyRow) -> None:
    if source.id == target.id:
        return
    totals = {"last": target.last + source.last, "size": target.size + source.size}
    check_size(totals["size"])
    after_its_own = {"copy": target.id, "number": changes.c.number + target.last}
    for statement in (
        update(changes).where(changes.c.copy == source.id).values(after_its_own),
        update(devices).where(devices.c.copy == source.id).values(copy=target.id),
        update(copies).where(copies.c.id == target.id).values(totals),
        delete(copies).where(copies.c.id == source.id),
    ):
        connection.execute(statement)
