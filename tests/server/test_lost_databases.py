"""The database is deleted, moved, replaced or dropped under a running server."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest
from sqlalchemy import text

from docena.server.storage import Database, Inbox, Message, UnavailableError, read_location
from docena.server.storage.batching import Batcher
from docena.server.storage.migrating import VERSION_TABLE
from docena.server.storage.tables import metadata
from tests.cli.running import docena
from tests.server.hosts import running
from tests.server.players import MESSAGES, NOW, message

on_postgresql = pytest.mark.parametrize(
    "address", [pytest.param("pg", marks=pytest.mark.postgres)], indirect=True
)
unix_only = pytest.mark.skipif(os.name == "nt", reason="Windows cannot delete an open file")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "docena.db"


def opened(file):
    return Database(read_location(str(file)))


def add(database, words):
    Inbox(database).add("id", Message(words, "", "es", ""), NOW)


def texts_in(file):
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [words for (words,) in connection.execute("SELECT text FROM messages ORDER BY id")]


def delete(file, *endings):
    for ending in endings:
        Path(f"{file}{ending}").unlink()


@unix_only
@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (lambda file: delete(file, "", "-wal", "-shm"), []),
        (lambda file: delete(file, ""), []),
        (lambda file: shutil.rmtree(file.parent), []),
        (lambda file: file.write_bytes(b""), []),
        (lambda file: delete(file, "-wal"), ["before"]),
        (lambda file: delete(file, "-shm"), ["before"]),
        (lambda file: delete(file, "-wal", "-shm"), ["before"]),
    ],
    ids=["all", "file", "folder", "emptied", "wal", "shm", "wal and shm"],
)
@pytest.mark.slow
def test_what_is_acknowledged_after_a_deletion_outlasts_a_kill(file, damage, kept):
    with running("serve", "--database", file) as (process, client):
        assert client.post(MESSAGES, json=message(text="before")).status_code == 201
        damage(file)
        assert client.post(MESSAGES, json=message(text="after")).status_code == 201
        process.kill()
        assert "deleted or replaced" in process.stderr.read()
    assert texts_in(file) == [*kept, "after"]


@unix_only
@pytest.mark.parametrize("ending", ["", "-wal"])
@pytest.mark.slow
def test_two_servers_agree_after_a_deletion(file, ending):
    serve = ("serve", "--database", file)
    with running(*serve) as (_, first), running(*serve) as (_, second):
        for number, client in enumerate([first, second] * 3):
            if number == 2:
                delete(file, ending)
            assert client.post(MESSAGES, json=message(text=str(number))).status_code == 201
    assert "".join(texts_in(file)) == ("012345" if ending else "2345")


@unix_only
@pytest.mark.parametrize("later", [[], ["after"]])
def test_a_moved_file_takes_its_last_writes_and_its_replacement_gets_none(file, tmp_path, later):
    with opened(tmp_path / "copy.db") as other:
        add(other, "restored")
    with opened(file) as database:
        add(database, "before")
        file.rename(tmp_path / "moved.db")
        (tmp_path / "copy.db").rename(file)
        for words in later:
            add(database, words)
    assert (texts_in(tmp_path / "moved.db"), texts_in(file)) == (["before"], ["restored", *later])


@unix_only
def test_a_write_during_which_the_file_goes_is_not_acknowledged(file, monkeypatch):
    write = Batcher.write
    monkeypatch.setattr(Batcher, "write", lambda *given: file.unlink() or write(*given))
    with opened(file) as database, pytest.raises(UnavailableError, match="during a write"):
        add(database, "lost")


@unix_only
def test_busy_writers_lose_nothing_acknowledged_when_the_log_is_deleted(file):
    def send(number):
        if number % 40 == 20:
            Path(f"{file}-wal").unlink(missing_ok=True)
        with suppress(UnavailableError):
            add(database, str(number))
            return str(number)

    with opened(file) as database, ThreadPoolExecutor(4) as pool:
        database.prepare()
        acknowledged = set(pool.map(send, range(200))) - {None}
    assert len(acknowledged) > 100
    assert acknowledged <= set(texts_in(file))


def test_dropped_tables_are_made_again(api, database, address):
    api("POST", MESSAGES, json=message(text="before"))
    with database.transaction() as connection:
        for table in [*metadata.tables, VERSION_TABLE]:
            connection.execute(text(f"DROP TABLE {table}"))
    assert api("POST", MESSAGES, json=message(text="after")).status_code == 201
    assert "> after" in docena("inbox", "--database", address).out


@on_postgresql
@pytest.mark.parametrize("then", ["", "CREATE SCHEMA public"])
def test_a_dropped_schema_is_made_again(api, database, then):
    for number in range(8):  # Enough for the driver to prepare the statement.
        api("POST", MESSAGES, json=message(text=str(number)))
    with Database(database.location) as owner:
        owner.write(text(f"DROP SCHEMA public CASCADE; {then}"))
    assert api("POST", MESSAGES, json=message(text="after")).status_code == 201
    assert [one.message.text for one in Inbox(database).read()] == ["after"]
