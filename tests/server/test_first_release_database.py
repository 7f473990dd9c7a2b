"""A database that the first release's own code wrote opens whole in this one."""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from docena.server.storage import Contest, Inbox, Leaderboard, Message, Result
from docena.server.storage.engines import engine_for
from docena.server.storage.migrating import VERSION_TABLE
from docena.server.storage.tables import metadata
from tests.server.databases import rows
from tests.server.players import DAY, NOW

FIRST_RELEASE = "2aa8752"
CONTEST = Contest("spanish", DAY)

WRITER = """
import json, sys
from datetime import UTC, date, datetime
from sqlalchemy import text
from docena.storage import *

now = datetime(2026, 12, 1, tzinfo=UTC)
board = Board("spanish", now.date())
with Database(read_location(sys.argv[1])) as database:
    Inbox(database).add("id", Message("¡Hola! 🂡", "a@example.org", "es", "/es/spanish?deal=5"), now)
    leaderboard = Leaderboard(database)
    for name, moves, helped in [
        ("pistas", 64, True), ("spam.com", 80, True), ("Lola", 90, False), ("Lola", 80, False),
        ("Íñigo", 80, False), ("gone", 70, False),
    ]:
        leaderboard.submit(board, name, Result(name, moves, 300, helped), now)
    leaderboard.submit(Board("klondike", date.min), "old", Result("old", 120, 1, False), now)
    leaderboard.submit(board, "last", Result("last", 70, 1, False), now)
    last = leaderboard.standings(board, "last", 1).mine.id
    leaderboard.remove(last)
    leaderboard.withdraw(board, "gone")
    [[revision]] = database.read(text("SELECT * FROM docena_version"))
    stored = [tuple(row) for row in database.read(text("SELECT * FROM results ORDER BY id"))]
    print(json.dumps([revision, last, repr(stored)]))
"""


def write_with_first_release(address, folder):
    command = ["git", "archive", FIRST_RELEASE, "src"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    environment = os.environ | {"PYTHONPATH": str(folder / "src")}
    command = [sys.executable, "-c", WRITER, address]
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


def test_it_migrates_whole_and_goes_on_working(address, database, tmp_path):
    revision, last_id, stored = write_with_first_release(address, tmp_path / "release")
    assert revision == "0001"
    assert repr(rows(database, "SELECT * FROM results ORDER BY id")) == stored
    [received] = Inbox(database).read()
    assert received.message == Message("¡Hola! 🂡", "a@example.org", "es", "/es/spanish?deal=5")
    engine = engine_for(database.location)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []
    engine.dispose()

    leaderboard = Leaderboard(database)
    (total, entries, mine), unaided = leaderboard.ranking(CONTEST, "pistas", 20)
    ranks = [(entry.rank, entry.result.nickname) for entry in entries]
    assert ranks == [(1, "Lola"), (1, "Íñigo"), (3, "pistas"), (4, "spam.com")]
    assert (total, unaided, mine.rank) == (4, 2, 3)

    leaderboard.submit(CONTEST, "pistas", Result("pistas", 64, 1, False), NOW)
    leaderboard.withdraw(CONTEST, "Lola")
    leaderboard.submit(CONTEST, "new", Result("new", 99, 1, False), NOW)
    (total, _, mine), unaided = leaderboard.ranking(CONTEST, "new", 1)
    assert (total, unaided, mine.rank) == (4, 3, 3)
    assert mine.id > last_id
