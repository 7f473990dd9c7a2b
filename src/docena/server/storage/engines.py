"""How each kind of database is connected to."""

from __future__ import annotations

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, QueuePool, create_engine, event

from docena.server.storage.locations import Location

CONNECTIONS = 8
PATIENCE_SECONDS = 5

_SHARED: dict[str, Any] = {
    # Most reads and writes are one statement, which is atomic, and durable once it returns.
    "isolation_level": "AUTOCOMMIT",
    "hide_parameters": True,  # An error must not put a player's words in the log.
    "poolclass": QueuePool,
    "pool_size": CONNECTIONS,
    "max_overflow": 0,
    "pool_timeout": PATIENCE_SECONDS,
}
_LIBPQ_DEFAULTS = {
    "application_name": "docena",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "tcp_user_timeout": PATIENCE_SECONDS * 1000,
}


def engine_for(location: Location) -> Engine:
    """Connects to nothing until it is used."""
    if file := location.file:
        return create_engine("sqlite://", creator=lambda: _open_sqlite(file), **_SHARED)
    parameters = {**_LIBPQ_DEFAULTS, **location.postgresql}
    engine = create_engine(
        "postgresql+psycopg://", connect_args=parameters, pool_pre_ping=True, **_SHARED
    )

    @event.listens_for(engine, "connect")
    def limit_statements(connection: Any, _record: object) -> None:
        connection.execute(f"SET statement_timeout = '{PATIENCE_SECONDS}s'")

    return engine


def _open_sqlite(file: Path) -> sqlite3.Connection:
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
    connection = sqlite3.connect(file, timeout=PATIENCE_SECONDS, check_same_thread=False)
    # Without the last two, macOS reports a write as done while it is still in the disk's cache.
    for setting in ("secure_delete", "fullfsync", "checkpoint_fullfsync"):
        connection.execute(f"PRAGMA {setting} = ON")
    connection.execute("PRAGMA synchronous = FULL")
    return connection
