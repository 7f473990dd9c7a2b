"""Every test that takes `address` runs on SQLite, and under `-m postgres` on PostgreSQL."""

import os
import uuid

import pytest

from docena.server.api import routes
from docena.server.storage.database import Database
from docena.server.storage.locations import read_location
from tests.server.databases import administer
from tests.server.hosts import visit_api


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test may reach the real inbox, or the mail, of whoever runs it."""
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in list(os.environ):
        if name.startswith("DOCENA_") and not name.startswith("DOCENA_TEST_"):
            monkeypatch.delenv(name)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def address(request, tmp_path):
    """An empty database, as `--database` names it."""
    if request.param == "sqlite":
        yield str(tmp_path / "data" / "docena.sqlite3")
        return
    server = os.environ.get("DOCENA_TEST_POSTGRES")
    if not server:
        pytest.fail("DOCENA_TEST_POSTGRES names no server: run .ci/postgres", pytrace=False)
    name = f"docena_{uuid.uuid4().hex}"
    administer(f"CREATE DATABASE {name}")
    yield f"{server.rpartition('/')[0]}/{name}"
    administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database(address):
    with Database(read_location(address)) as database:
        yield database


@pytest.fixture
def api(database):
    return visit_api(database)


@pytest.fixture(autouse=True)
def no_searches(monkeypatch):
    """Each par would cost a second. test_days.py asks for real ones."""
    monkeypatch.setattr(routes, "known_par", lambda contest, newest_day: None)
