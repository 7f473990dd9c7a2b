"""Looks behind the storage layer, and takes a test's database away."""

import os
from contextlib import contextmanager

import psycopg
from sqlalchemy import text

from docena.server.storage.tables import metadata


def administer(*statements):
    with psycopg.connect(os.environ["DOCENA_TEST_POSTGRES"], autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def rows(database, query):
    return [tuple(row) for row in database.read(text(query))]


def everything_stored(database):
    return repr([database.read(table.select()) for table in metadata.tables.values()])


@contextmanager
def outage(location):
    """PostgreSQL drops and refuses connections. SQLite, not yet opened, finds no folder."""
    if location.file:
        location.file.parent.touch()
        yield
        location.file.parent.unlink()
        return
    name = location.postgresql["dbname"]
    administer(
        f"ALTER DATABASE {name} ALLOW_CONNECTIONS false",
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'",
    )
    yield
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
