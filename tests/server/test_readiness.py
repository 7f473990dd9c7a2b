import threading

from sqlalchemy import text

from docena.server import readiness
from docena.server.app import create_app
from docena.server.readiness import Readiness
from tests.server.databases import outage
from tests.server.hosts import SmallSite, Visitor, fill_assets, running


def visit(tmp_path, check):
    assets = fill_assets(tmp_path / "assets")
    return Visitor(create_app(SmallSite(), assets, readiness=Readiness(check)))


def test_readiness_follows_the_database_and_tells_nothing_more(database, tmp_path, monkeypatch):
    monkeypatch.setattr(readiness, "SECONDS_TO_REMEMBER", 0)
    monkeypatch.setattr(readiness, "SECONDS_TO_ANSWER", 60)
    visitor = visit(tmp_path, database.check)
    with outage(database.location):
        down = visitor.get("/readyz")
        assert (down.status_code, down.text) == (503, "unavailable\n")
        assert visitor.get("/healthz").status_code == 200
    up = visitor.get("/readyz")
    assert (up.status_code, up.text, up.headers["cache-control"]) == (200, "ok\n", "no-store")
    assert visitor("POST", "/readyz").status_code == 405


def test_a_database_that_has_lost_one_table_is_not_ready(database, tmp_path, monkeypatch):
    monkeypatch.setattr(readiness, "SECONDS_TO_ANSWER", 60)
    database.write(text("DROP TABLE results"))
    assert visit(tmp_path, database.check).get("/readyz").status_code == 503


def test_a_frozen_database_is_asked_once_and_not_waited_for(tmp_path):
    thaw, checks = threading.Event(), []
    visitor = visit(tmp_path, lambda: (checks.append(1), thaw.wait()))
    assert {visitor.get("/readyz").status_code for _ in range(20)} == {503}
    assert checks == [1]
    thaw.set()


def test_polling_reuses_an_answer(tmp_path, monkeypatch):
    monkeypatch.setattr(readiness, "SECONDS_TO_REMEMBER", 600)
    monkeypatch.setattr(readiness, "SECONDS_TO_ANSWER", 60)
    checks = []
    visitor = visit(tmp_path, lambda: checks.append(1))
    assert {visitor.get("/readyz").status_code for _ in range(20)} == {200}
    assert checks == [1]


def test_a_real_server_becomes_ready(address):
    with running("serve", "--database", address) as (_, client):
        assert any(client.get("/readyz").status_code == 200 for _ in range(100_000))
