import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from docena.server.storage import database as databases
from docena.server.storage import engines
from docena.server.storage.database import Database
from docena.server.storage.inbox import Inbox
from docena.server.storage.locations import read_location
from tests.server.databases import outage
from tests.server.hosts import running, visit_site
from tests.server.players import MESSAGES, STANDINGS, bearer, message, refusal, result

UNAVAILABLE = (503, "unavailable")


def test_pages_outlast_the_database_and_the_api_recovers_by_itself(database, caplog):
    visitor = visit_site(database=database)
    with outage(database.location):
        for method, path, body in [
            ("POST", MESSAGES, message()),
            ("PUT", STANDINGS, result()),
            ("GET", STANDINGS, None),
            ("DELETE", STANDINGS, None),
        ]:
            answer = visitor(method, path, headers=bearer(1), json=body)
            assert (refusal(answer), answer.headers["retry-after"]) == (UNAVAILABLE, "5")
        assert visitor.get("/healthz").status_code == visitor.get("/es/spanish").status_code == 200
    assert visitor("POST", MESSAGES, json=message()).status_code == 201
    down, back = caplog.messages
    assert (down.partition(":")[0], back) == (
        "The database is unavailable",
        "The database is back.",
    )


@pytest.mark.parametrize("address", [pytest.param("pg", marks=pytest.mark.postgres)], indirect=True)
def test_dropped_connections_are_replaced(database):
    visitor = visit_site(database=database)
    assert visitor.get(STANDINGS).status_code == 200
    with outage(database.location):
        pass  # A restart that no request saw.
    assert visitor.get(STANDINGS).status_code == 200
    with outage(database.location):
        assert refusal(visitor.get(STANDINGS)) == UNAVAILABLE
    assert visitor.get(STANDINGS).status_code == 200


def test_a_write_that_fails_is_not_acknowledged_or_logged(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(engines, "PATIENCE_SECONDS", 0.01)
    with Database(read_location(str(tmp_path / "locked.db"))) as database:
        database.prepare()
        visitor = visit_site(database=database)
        with closing(sqlite3.connect(database.location.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert refusal(visitor("POST", MESSAGES, json=message())) == UNAVAILABLE
            assert visitor.get(STANDINGS).status_code == 200
        assert list(Inbox(database).read()) == []
    assert "locked" in caplog.text
    assert "Hola" not in caplog.text


def test_a_database_that_never_answers_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(databases, "SECONDS_TO_ANSWER", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        location = read_location(f"postgresql://127.0.0.1:{silent.getsockname()[1]}/docena")
        visitor = visit_site(database=Database(location))
        assert refusal(visitor.get(STANDINGS)) == UNAVAILABLE
        assert visitor.get("/readyz").status_code == 503


@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's limits")
def test_a_full_disk_loses_nothing_acknowledged_and_the_server_recovers(tmp_path):
    import resource

    file, acknowledged = tmp_path / "docena.db", []
    with running("serve", "--database", file, "--rate-factor", "100") as (process, client):

        def send(number):
            text = f"{number:04}" * 1000
            if is_stored := client.post(MESSAGES, json=message(text=text)).status_code == 201:
                acknowledged.append(text)
            return is_stored

        assert send(0)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (300_000, resource.RLIM_INFINITY))
        assert {send(number) for number in range(1, 40)} == {True, False}
        assert client.get(STANDINGS).status_code == 200
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert send(40)
    with Database(read_location(str(file))) as database:
        assert [one.message.text for one in Inbox(database).read()] == acknowledged
