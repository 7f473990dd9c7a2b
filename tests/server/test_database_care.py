"""Whose database it is, how it is named, and what stays on the disk."""

import shutil
import socket
import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import delete, text

from docena.server.storage import Database, Inbox, read_location
from docena.server.storage.errors import ForeignDatabaseError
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


def contents(folder):
    """The -shm file is only an index of the log, which any reader may rebuild."""
    return {one.name: one.name.endswith("-shm") or one.read_bytes() for one in folder.iterdir()}


@pytest.mark.parametrize("journal", ["DELETE", "WAL", "WAL, left by a crash"])
def test_another_programs_file_is_not_touched(tmp_path, journal):
    (tmp_path / "theirs").mkdir()
    with closing(sqlite3.connect(tmp_path / "theirs/other.db")) as connection:
        connection.execute(f"PRAGMA journal_mode = {journal.partition(',')[0]}")
        connection.execute("CREATE TABLE recipes (name)")
        shutil.copytree(tmp_path / "theirs", tmp_path / "crashed")
    file = tmp_path / ("crashed" if "crash" in journal else "theirs") / "other.db"
    before = contents(file.parent)
    for command in ("inbox", "leaderboard"):
        status, out, err = docena(command, "--database", file)
        assert (status, out, "another program's tables" in err) == (2, "", True)
    with running("serve", "--database", file) as (process, client):
        assert "another program's tables" in process.stderr.readline()
        assert client.post(MESSAGES, json=message()).status_code == 503
    assert contents(file.parent) == before


@on_postgresql
@pytest.mark.parametrize("table", ["messages", "recipes"])
def test_only_a_server_joins_other_tables_and_never_those_of_our_names(address, database, table):
    with psycopg.connect(address, autocommit=True) as theirs:
        theirs.execute(f"CREATE TABLE {table} (name text)")
        assert "another program's tables" in docena("inbox", "--database", address).err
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
        with database.transaction() as connection:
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
        "{user}@/{name}?host=127.0.0.1:{down}&host=127.0.0.1:{up}",
        "{user}@127.0.0.1,127.0.0.1/{name}?port={up}",
    ],
)
def test_the_host_that_answers_is_used(address, form):
    url = read_location(address).url
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ports = {"down": closed.getsockname()[1], "up": url.port}
        typed = form.format(user=address.partition("@")[0], name=url.database, **ports)
        status, out, err = docena("inbox", "--database", typed)
    assert (status, err, url.password in out) == (0, "", False)
    assert f",127.0.0.1:{url.port}/{url.database}" in out


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("me:word@[::1]:5432,two.test/docena", "[::1]:5432,two.test/docena"),
        ("one.test,two.test/docena", "one.test,two.test/docena"),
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
        ("postgresql://me:hunter2@db.test/docena?port=abc", "a port is a number"),
        ("postgresql://me:hunter2@db.test:99999/docena", "a port is a number"),
        ("postgresql://me:hunter2@one.test,two.test/docena?port=1,2,3", "one for each host"),
        ("postgresql://me:hunter2@a..b/docena", "--database"),
    ],
)
def test_a_bad_address_gets_a_sentence(command, typed, cause):
    status, _, err = docena(command, "--database", typed)
    assert (status, cause in err, "hunter2" in err) == (2, True, False)
