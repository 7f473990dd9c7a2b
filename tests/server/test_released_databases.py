"""What the earlier releases' own code wrote opens whole in this one."""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from docena.server.storage.database import Database
from docena.server.storage.inbox import Inbox, Message
from docena.server.storage.leaderboard import Contest, Leaderboard, Result
from docena.server.storage.locations import read_location
from docena.server.storage.tables import VERSION_TABLE, metadata
from tests.cli.running import docena
from tests.server.databases import rows
from tests.server.players import DAY, NOW

REVISIONS = {"2aa8752": "0001", "de615ed": "0003"}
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
    Inbox(database).add("report", Message("Apodo: spam.com", "", "es", ""), now)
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
    stored = [tuple(row) for row in database.read(text("SELECT * FROM results ORDER BY id"))]
    print(json.dumps([last, repr(stored)]))
"""


def unpack(release, folder):
    """Returns a function that runs Python with that release's code."""
    archive = subprocess.check_output(
        ["git", "archive", release, "src"], cwd=Path(__file__).parents[2]
    )
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder / "src")}}
    return lambda *arguments: subprocess.check_output([sys.executable, *arguments], **options)


def check_is_whole(database, last_id):
    message, report = Inbox(database).read()
    assert message.message == Message("¡Hola! 🂡", "a@example.org", "es", "/es/spanish?deal=5")
    assert (message.kind, report.kind) == ("message", "report")

    leaderboard = Leaderboard(database)
    total, unaided, entries, mine = leaderboard.standings(CONTEST, "pistas", 20)
    ranks = [(entry.rank, entry.result.nickname) for entry in entries]
    assert ranks == [(1, "Lola"), (1, "Íñigo"), (3, "pistas"), (4, "spam.com")]
    assert (total, unaided, mine.rank) == (4, 2, 3)

    leaderboard.submit(CONTEST, "pistas", Result("pistas", 64, 1, False), NOW)
    leaderboard.withdraw(CONTEST, "Lola", NOW)
    leaderboard.submit(CONTEST, "new", Result("new", 99, 1, False), NOW)
    total, unaided, _, mine = leaderboard.standings(CONTEST, "new", 1)
    assert (total, unaided, mine.rank) == (4, 3, 3)
    assert mine.id > last_id


def restored(backup, file):
    assert docena("restore", backup, "--database", file).status == 0
    return Database(read_location(str(file)))


@pytest.mark.parametrize("release", REVISIONS)
def test_it_is_backed_up_unchanged_and_migrates_whole(release, address, database, tmp_path):
    last_id, stored = json.loads(unpack(release, tmp_path / "release")("-c", WRITER, address))
    assert docena("backup", tmp_path / "old.gz", "--database", address).status == 0
    with database.snapshot() as connection:
        assert connection.scalar(text(f"SELECT * FROM {VERSION_TABLE}")) == REVISIONS[release]
    with restored(tmp_path / "old.gz", tmp_path / "copy.db") as copy:
        check_is_whole(copy, last_id)

    assert repr(rows(database, "SELECT * FROM results ORDER BY id")) == stored
    with database.snapshot() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []
    check_is_whole(database, last_id)
    assert "http://127.0.0.1:8013/es/spanish?deal=5" in docena("inbox", "--database", address).out


def test_its_backup_is_restored_and_its_removals_hold(address, database, tmp_path):
    python, backup = unpack("de615ed", tmp_path / "release"), tmp_path / "old.gz"
    last_id, _ = json.loads(python("-c", WRITER, address))
    python("-m", "docena", "backup", backup, "--database", address)
    with restored(backup, tmp_path / "copy.db") as copy:
        check_is_whole(copy, last_id)
    python("-m", "docena", "leaderboard", "--remove", "2", "--database", address)
    assert docena("restore", backup, "--replace", "--database", address).status == 0
    entries = Leaderboard(database).standings(CONTEST, "", 20).entries
    assert [entry.result.nickname for entry in entries] == ["Lola", "Íñigo", "pistas"]
