"""Runs the migrations in one transaction, one server at a time."""

from __future__ import annotations

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from docena.server.storage.errors import ForeignDatabaseError, NewerDatabaseError
from docena.server.storage.tables import VERSION_TABLE, metadata

_FOLDER = Path(__file__).with_name("migrations")
_TAKE_TURN = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = 0;"
    f" SELECT pg_advisory_xact_lock({int.from_bytes(b'docena')})",
}


def revisions() -> list[str]:
    """Oldest first."""
    return [one.revision for one in ScriptDirectory(_FOLDER).walk_revisions()][::-1]


def current_revision(connection: Connection) -> str | None:
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    revision = context.get_current_revision()
    if revision and revision not in revisions():
        raise NewerDatabaseError(f"schema {revision} is from a newer release")
    return revision


def migrate(connection: Connection) -> None:
    """`connection` is in autocommit mode: the transaction is made here."""
    if current_revision(connection) == revisions()[-1]:
        return
    connection.exec_driver_sql(_TAKE_TURN[connection.dialect.name])
    if not current_revision(connection):
        names = set(inspect(connection).get_table_names())
        # Programs may share a PostgreSQL database, but not a file.
        if names & set(metadata.tables) or (names and connection.dialect.name == "sqlite"):
            raise ForeignDatabaseError("it holds another program's tables")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.exec_driver_sql("COMMIT")
