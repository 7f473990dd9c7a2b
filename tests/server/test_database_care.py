"""Whose database it is, how it is named, and what stays on the disk."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import delete, text

from docena.server.storage.database import Database
from docena.server.storage.errors import ForeignDatabaseError
from docena.server.storage.inbox import Inbox
from docena.server.storage.locations import read_location
from docena.server.storage.tables import messages
from tests.cli.running import docena
from tests.server.databases import rows
from tests.server.hosts import running
from tests.server.players import MESSAGES, STANDINGS, bearer, message, result

on_postgresql = pytest.mark.parametrize(
    "address", [pytest.param("pg", marks=pytest.mark.postgres)], indirect=True
)
on_sqlite = pytest.mark.parametrize("address", ["sqlite"], indirect=True)
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_another_programs_file_is_not_touched(tmp_path, journal):
    file = tmp_path / "other.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.execute(f"PRAGMA journal_mode = {journal}")
        connection.execute("CREATE TABLE recipes (name)")
    before = file.read_bytes()
    for command in ("inbox", "leaderboard"):
        status, _, err = docena(command, "--database", file, "--remove", 1)
        assert (status, "stored nothing" in err) == (2, True)
    with running("serve", "--database", file) as (process, client):
        assert "another program's tables" in process.stderr.readline()
        assert client.post(MESSAGES, json=message()).status_code == 503
    assert file.read_bytes() == before


@on_postgresql
@pytest.mark.parametrize("table", ["messages", "recipes"])
def test_only_a_server_joins_other_tables_and_never_those_of_our_names(address, database, table):
    with psycopg.connect(address, autocommit=True) as theirs:
        theirs.execute(f"CREATE TABLE {table} (name text)")
        assert "stored nothing" in docena("leaderboard", "--database", address).err
        if table == "messages":
            with pytest.raises(ForeignDatabaseError):
                database.prepare()
        assert theirs.execute(TABLES).fetchall() == [(table,)]
    if table == "recipes":
        assert list(Inbox(database).read()) == []


def test_a_database_that_is_already_shared_goes_on_working(api, database, address):
    api("POST", MESSAGES, json=message())
    database.write(text("CREATE TABLE recipes (name text)"))
    assert "¡Hola!" in docena("inbox", "--database", address).out


@on_sqlite
def test_what_is_removed_leaves_every_file_while_the_server_runs(api, database, address):
    def on_disk():
        return b"".join(file.read_bytes() for file in database.location.file.parent.iterdir())

    with running("serve", "--database", address) as (_, client):
        client.post(MESSAGES, json=message(text="Secreto " * 400))
        client.put(STANDINGS, headers=bearer(1), json=result(nickname="Fulanito"))
        client.put(STANDINGS, headers=bearer(2), json=result(nickname="Menganita"))
        for words, remove in {
            b"Secreto": lambda: docena("inbox", "--database", address, "--remove", 1),
            b"Fulanito": lambda: docena("leaderboard", "--database", address, "--remove", 1),
            b"Menganita": lambda: client.delete(STANDINGS, headers=bearer(2)),
        }.items():
            assert words in on_disk()
            remove()
            assert words not in on_disk()


@on_sqlite
def test_sqlite_waits_for_the_disk_itself(database):
    settings = ("synchronous", "fullfsync", "checkpoint_fullfsync")
    assert [rows(database, f"PRAGMA {name}") for name in settings] == [[(2,)], [(1,)], [(1,)]]


def test_a_transaction_is_all_or_nothing_and_a_snapshot_stands_still(api, database):
    api("POST", MESSAGES, json=message(text="one"))

    def delete_then_fail():
        with database.transaction(messages) as connection:
            connection.execute(delete(messages))
            raise KeyError

    with pytest.raises(KeyError):
        delete_then_fail()
    with database.snapshot() as connection:
        assert len(connection.execute(messages.select()).all()) == 1
        assert api("POST", MESSAGES, json=message(text="two")).status_code == 201
        assert len(connection.execute(messages.select()).all()) == 1
    assert len(list(Inbox(database).read())) == 2


@on_postgresql
@pytest.mark.parametrize(
    "form",
    [
        "{user}@127.0.0.1:{down},127.0.0.1:{up}/{name}?target_session_attrs=read-write",
        "{user}@/{name}?host=127.0.0.1,127.0.0.1&port={down},{up}",
        "{user}@127.0.0.1,127.0.0.1/{name}?port={up}",
    ],
)
def test_the_host_that_answers_is_used(address, form):
    given = read_location(address).postgresql
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ports = {"down": closed.getsockname()[1], "up": given["port"]}
        typed = form.format(user=address.partition("@")[0], name=given["dbname"], **ports)
        status, out, err = docena("inbox", "--database", typed)
    assert (status, err, given["password"] in out) == (0, "", False)
    assert given["dbname"] in out


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("me:word@db.test:5432/docena", "db.test:5432/docena"),
        ("/docena?host=/run/postgresql&port=5433", "/run/postgresql:5433/docena"),
        ("%2Frun%2Fpostgresql/docena", "/run/postgresql/docena"),
        ("/docena", "/docena"),
    ],
)
def test_each_of_libpqs_forms_is_read(typed, shown):
    with Database(read_location(f"postgresql://{typed}")) as unopened:
        assert str(unopened.location) == f"postgresql://{shown}"


@pytest.mark.parametrize("command", ["inbox", "leaderboard", "serve"])
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("~nosuch/x.db", "“~nosuch” is no user's"),
        ("sqlite:///~nosuch/x.db", "“~nosuch” is no user's"),
        ("postgresql://me:hunter2@db.test/docena?colour=red", "--database"),
    ],
)
def test_a_bad_address_gets_a_sentence(command, typed, cause):
    status, _, err = docena(command, "--database", typed)
    assert (status, cause in err, "hunter2" in err) == (2, True, False)


@pytest.mark.parametrize("server", ["127.0.0.1:port", "127.0.0.1:99999", "a..b"])
def test_a_server_that_cannot_be_gets_a_sentence(server):
    status, _, err = docena("inbox", "--database", f"postgresql://me:hunter2@{server}/docena")
    assert (status, server in err, "hunter2" in err) == (1, True, False)


def test_sqlite_needs_no_postgresql_driver(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    status, _, err = docena("inbox", "--database", "postgresql:///docena")
    assert (status, "libpq" in err) == (2, True)
    script = "import sys, docena.cli.serve, docena.cli.backups; sys.exit('psycopg' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
