"""Runs the migrations in one transaction, one server at a time."""

from __future__ import annotations

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from docena.server.storage.engines import VERSION_TABLE
from docena.server.storage.errors import ForeignDatabaseError, UnavailableError
from docena.server.storage.tables import metadata

__all__ = ["VERSION_TABLE", "migrate", "revisions"]

_FOLDER = Path(__file__).with_name("migrations")
_TAKE_TURN = {
    "sqlite": ["BEGIN IMMEDIATE"],
    "postgresql": [
        "BEGIN ISOLATION LEVEL READ COMMITTED",
        "SET LOCAL statement_timeout = 0",
        f"SELECT pg_advisory_xact_lock({int.from_bytes(b'docena')})",
    ],
}
# Dropping a schema to start afresh leaves nowhere to put the tables.
_RESTORE_SCHEMA = """
    DO $$ BEGIN
        IF current_schema() IS NULL THEN
            EXECUTE 'CREATE SCHEMA ' || quote_ident((parse_ident(
                substring(current_setting('search_path') FROM '[^,]*$')
            ))[1]);
        END IF;
    END $$
"""
# Alembic keeps the migration under way in module globals.
_alembic_turn = threading.Lock()


def revisions() -> list[str]:
    """Oldest first."""
    return [one.revision for one in ScriptDirectory(_FOLDER).walk_revisions()][::-1]


def migrate(connection: Connection, revision: str = "head", *, may_share: bool = True) -> bool:
    """Whether it was behind. `connection` is in autocommit mode: the transaction is made here."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    known = [None, *revisions()]
    wanted = known.index(known[-1] if revision == "head" else revision)

    def is_behind() -> bool:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        current = context.get_current_revision()
        if current not in known:
            raise UnavailableError(f"schema {current} is from a newer release", is_newer=True)
        return known.index(current) < wanted

    if not is_behind():
        return False
    try:
        for statement in _TAKE_TURN[connection.dialect.name]:
            connection.exec_driver_sql(statement)
        if is_behind():  # Another server may have done it while this one waited.
            _claim(connection, may_share=may_share)
            with _alembic_turn:
                command.upgrade(config, revision)
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        connection.invalidate()  # Closing it rolls back, whatever state it is in.
        raise
    return True


def _claim(connection: Connection, *, may_share: bool) -> None:
    inspector = inspect(connection)
    names = {*inspector.get_table_names(), *inspector.get_view_names()}
    if VERSION_TABLE not in names and (names & set(metadata.tables) if may_share else names):
        raise ForeignDatabaseError
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(_RESTORE_SCHEMA)
