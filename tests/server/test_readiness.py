import threading

import pytest
from sqlalchemy import text

from docena.server import app
from tests.server.databases import outage
from tests.server.hosts import running, visit_site


@pytest.fixture
def visitor(database, monkeypatch):
    monkeypatch.setattr(app, "SECONDS_TO_BE_READY", 60)
    return visit_site(database=database)


def test_readiness_follows_the_database_and_tells_nothing_more(database, visitor):
    with outage(database.location):
        down = visitor.get("/readyz")
        assert (down.status_code, down.text) == (503, "unavailable\n")
        assert visitor.get("/healthz").status_code == 200
    up = visitor.get("/readyz")
    assert (up.status_code, up.text, up.headers["cache-control"]) == (200, "ok\n", "no-store")
    assert visitor("POST", "/readyz").status_code == 405


def test_a_database_that_has_lost_one_table_is_not_ready(database, visitor):
    database.write(text("DROP TABLE results"))
    assert visitor.get("/readyz").status_code == 503


def test_a_frozen_database_is_not_waited_for(database, monkeypatch):
    thaw = threading.Event()
    monkeypatch.setattr(database, "check", lambda: thaw.wait(60))
    assert visit_site(database=database).get("/readyz").status_code == 503
    thaw.set()


def test_a_real_server_becomes_ready(address):
    with running("serve", "--database", address) as (_, client):
        assert any(client.get("/readyz").status_code == 200 for _ in range(100_000))
