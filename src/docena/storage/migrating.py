"""Runs the migrations in one transaction, one server at a time."""

from __future__ import annotations

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from docena.storage.errors import UnavailableError

VERSION_TABLE = "docena_version"

_TAKE_TURN = {
    "sqlite": ["BEGIN IMMEDIATE"],
    "postgresql": [
        "BEGIN ISOLATION LEVEL READ COMMITTED",
        "SET LOCAL statement_timeout = 0",
        f"SELECT pg_advisory_xact_lock({int.from_bytes(b'docena')})",
    ],
}
# Alembic keeps the migration under way in module globals.
_alembic_turn = threading.Lock()


def migrate(connection: Connection) -> None:
    """`connection` is in autocommit mode, so the transaction is begun and ended here."""
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    newest, *older = (one.revision for one in ScriptDirectory(folder).walk_revisions())

    def is_behind() -> bool:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        revision = context.get_current_revision()
        if revision not in (None, newest, *older):
            raise UnavailableError(f"schema {revision} is from a newer release", is_newer=True)
        return revision != newest

    if not is_behind():
        return
    try:
        for statement in _TAKE_TURN[connection.dialect.name]:
            connection.exec_driver_sql(statement)
        if is_behind():  # Another server may have done it while this one waited.
            with _alembic_turn:
                command.upgrade(config, "head")
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        connection.invalidate()  # Closing it rolls back, whatever state it is in.
        raise
