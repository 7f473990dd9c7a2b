import socket
import sqlite3
from contextlib import closing

import pytest

from docena.analysis import daily_deal
from docena.server.api import create_api, outages
from docena.server.app import create_app
from docena.server.storage import Database, Inbox, engines, read_location
from tests.server.databases import outage
from tests.server.hosts import SmallSite, Visitor, fill_assets
from tests.server.players import MESSAGES, NOW, STANDINGS, bearer, message, refusal, result

UNAVAILABLE = (503, "unavailable")


@pytest.fixture
def visit(tmp_path):
    def visit(database):
        api = create_api(database, daily_deal, now=lambda: NOW)
        return Visitor(create_app(SmallSite(), fill_assets(tmp_path / "assets"), api))

    return visit


@pytest.fixture
def eager_retries(monkeypatch):
    monkeypatch.setattr(outages, "SECONDS_BETWEEN_TRIES", 0)


@pytest.mark.usefixtures("eager_retries")
def test_pages_outlast_the_database_and_the_api_recovers_by_itself(database, visit, caplog):
    visitor = visit(database)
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


@pytest.mark.usefixtures("eager_retries")
@pytest.mark.parametrize("address", [pytest.param("pg", marks=pytest.mark.postgres)], indirect=True)
def test_dropped_connections_are_replaced(database, visit):
    visitor = visit(database)
    assert visitor.get(STANDINGS).status_code == 200
    with outage(database.location):
        pass  # A restart that no request saw.
    assert visitor.get(STANDINGS).status_code == 200
    with outage(database.location):
        assert refusal(visitor.get(STANDINGS)) == UNAVAILABLE
    assert visitor.get(STANDINGS).status_code == 200


@pytest.mark.usefixtures("eager_retries")
def test_a_write_that_fails_is_not_acknowledged_or_logged(tmp_path, visit, monkeypatch, caplog):
    monkeypatch.setattr(engines, "PATIENCE_SECONDS", 0.01)
    with Database(read_location(str(tmp_path / "locked.db"))) as database:
        database.prepare()
        visitor = visit(database)
        with closing(sqlite3.connect(database.location.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert refusal(visitor("POST", MESSAGES, json=message())) == UNAVAILABLE
            assert visitor.get(STANDINGS).status_code == 200
        assert list(Inbox(database).read()) == []
    assert "locked" in caplog.text
    assert "Hola" not in caplog.text


def test_a_database_that_never_answers_is_waited_for_once(visit, monkeypatch):
    monkeypatch.setattr(outages, "SECONDS_TO_ANSWER", 0.2)
    monkeypatch.setattr(outages, "SECONDS_BETWEEN_TRIES", 600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        location = read_location(f"postgresql://127.0.0.1:{silent.getsockname()[1]}/docena")
        visitor = visit(Database(location))
        for _ in range(5):
            assert refusal(visitor.get(STANDINGS)) == UNAVAILABLE
        silent.settimeout(30)
        with silent.accept()[0]:
            silent.settimeout(0.1)
            with pytest.raises(TimeoutError):
                silent.accept()
