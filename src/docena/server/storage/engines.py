"""How each kind of database is connected to."""

from __future__ import annotations

import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event

from docena.server.storage.locations import Location

CONNECTIONS = 8
PATIENCE_SECONDS = 5
VERSION_TABLE = "docena_version"
"""A database that has this table is ours, whatever else it holds."""

_SHARED: dict[str, Any] = {
    # Every read and write is one statement, so it is atomic, and durable once it returns.
    "isolation_level": "AUTOCOMMIT",
    "hide_parameters": True,  # An error must not put a player's words in the log.
    "pool_size": CONNECTIONS,
    "max_overflow": 0,
    "pool_timeout": PATIENCE_SECONDS,
}


def engine_for(location: Location) -> Engine:
    """Connects to nothing until it is used."""
    return _sqlite(location.url, location.file) if location.file else _postgresql(location.url)


def _postgresql(url: URL) -> Engine:
    timeouts = {"connect_timeout": "3", "tcp_user_timeout": str(PATIENCE_SECONDS * 1000)}
    url = url.set(query={"application_name": "docena", **timeouts, **url.query})
    engine = create_engine(url, pool_pre_ping=True, client_encoding="utf8", **_SHARED)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"SET statement_timeout = '{PATIENCE_SECONDS}s'")

    return engine


def _sqlite(url: URL, file: Path) -> Engine:
    return create_engine(url, creator=lambda: connect_to_sqlite(file), **_SHARED)


def connect_to_sqlite(file: Path) -> sqlite3.Connection:
    """The file must be ours, or new: this changes its journal."""
    create_privately(file)
    connection = sqlite3.connect(file, timeout=PATIENCE_SECONDS, check_same_thread=False)
    # Without the last two, macOS reports a write as done while it is still in the disk's cache.
    for setting in ("secure_delete", "fullfsync", "checkpoint_fullfsync"):
        connection.execute(f"PRAGMA {setting} = ON")
    connection.execute("PRAGMA synchronous = FULL")
    _use_write_ahead_log(connection)
    return connection


def companions(file: Path) -> list[Path]:
    """Where SQLite keeps the file's log, and the log's index."""
    return [Path(f"{os.path.realpath(file)}-{ending}") for ending in ("wal", "shm")]


def create_privately(file: Path) -> None:
    orphans = [path for path in companions(file) if path.exists()]
    file.parent.mkdir(parents=True, exist_ok=True)
    # Opening and closing a file that exists would drop this process's SQLite locks on it.
    with suppress(FileExistsError):
        Path(os.path.realpath(file)).touch(mode=0o600, exist_ok=False)
        for path in orphans:  # Another server may still be using them, for a file that is gone.
            path.unlink(missing_ok=True)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # When two processes make this switch together, SQLite fails one without waiting.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return
