import os
import subprocess
import sys
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from docena.server.storage.database import Database
from docena.server.storage.engines import engine_for
from docena.server.storage.errors import NewerDatabaseError, UnavailableError
from docena.server.storage.inbox import Inbox
from docena.server.storage.locations import default_location, read_location
from docena.server.storage.tables import VERSION_TABLE, metadata
from tests.server.databases import rows

# Everything slow is done before the signal, so that the migrations really overlap.
RACER = """
import sys, docena.server.storage.migrating
from docena.server.storage.database import Database
from docena.server.storage.locations import read_location
database = Database(read_location(sys.argv[1]))
print(flush=True)
sys.stdin.read()
database.prepare()
"""


@pytest.fixture
def connection(database):
    engine = engine_for(database.location)
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def test_the_migrations_make_the_tables_that_the_code_describes(database, connection):
    database.prepare()
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    assert compare_metadata(context, metadata) == []


def test_servers_that_start_together_migrate_once(address, database):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    racers = [subprocess.Popen([sys.executable, "-c", RACER, address], **pipes) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
        racer.stdout.close()
    for racer in racers:
        racer.stdin.close()
    assert [racer.wait(60) for racer in racers] == [0, 0, 0]
    assert len(rows(database, f"SELECT * FROM {VERSION_TABLE}")) == 1


def test_a_migration_that_is_cut_short_leaves_nothing_behind(database, connection, monkeypatch):
    upgrade = command.upgrade

    def upgrade_then_fail(*arguments):
        upgrade(*arguments)
        raise OSError("the power went")

    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", upgrade_then_fail)
        with pytest.raises(UnavailableError, match="the power went"):
            database.prepare()
    assert inspect(connection).get_table_names() == []
    assert list(Inbox(database).read()) == []


def test_a_newer_releases_database_is_left_alone(database):
    database.write(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    with Database(database.location) as older, pytest.raises(NewerDatabaseError):
        older.prepare()
    assert rows(database, f"SELECT * FROM {VERSION_TABLE}") == [("9999",)]


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text("Querida abuela: " * 100)
    with pytest.raises(UnavailableError, match="not a database"):
        Database(read_location(str(file))).prepare()
    assert file.read_text() == "Querida abuela: " * 100


def test_the_default_database_is_private_and_in_the_users_folder(tmp_path):
    with Database(default_location()) as database:
        database.prepare()
    assert database.location.file.is_relative_to(tmp_path / "home")
    assert os.name == "nt" or database.location.file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_a_postgresql_address_is_printed_without_its_password(scheme):
    location = read_location(f" {scheme}://me:p%40ss@db.test:5433/docena?sslpassword=word ")
    assert location.postgresql["password"] == "p@ss"
    assert str(location) == "postgresql://db.test:5433/docena"


@pytest.mark.parametrize("prefix", ["", "sqlite:///"])
def test_a_file_is_named_plainly_or_by_address(prefix, tmp_path):
    for name in ("games.db", str(tmp_path / "100% mío?.db")):
        assert read_location(prefix + name).file == Path(name).absolute()


@pytest.mark.parametrize(
    "typed",
    [
        "mysql://me@db.test/docena",
        "postgresql:/db.test/docena",
        "postgresql://me:p/ss@db.test/docena",
        "postgresql://me:p@ss@db.test/docena",
        "host=db.test password=word",
        "sqlite://",
        "sqlite:///:memory:",
        " ",
    ],
)
def test_other_databases_are_refused(typed):
    with pytest.raises(ValueError):  # noqa: PT011 (the command makes the sentence)
        read_location(typed)
