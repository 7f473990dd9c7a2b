"""How each kind of database is connected to."""

from __future__ import annotations

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event

from docena.storage.locations import Location

CONNECTIONS = 8
PATIENCE_SECONDS = 5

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
    engine = create_engine(url, connect_args={"timeout": PATIENCE_SECONDS}, **_SHARED)

    @event.listens_for(engine, "do_connect")
    def create_privately(*_arguments: object) -> None:
        # Opening and closing a file that exists would drop this process's SQLite locks on it.
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")

    return engine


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
