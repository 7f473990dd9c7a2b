import gzip
import io
import json
import os
import re
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import inspect, text

from docena.server.backups import restoring, saving
from docena.server.backups.archive import write_archive
from docena.server.storage import copies, devices
from docena.server.storage.database import Database
from docena.server.storage.engines import engine_for
from docena.server.storage.inbox import Inbox, Message
from docena.server.storage.leaderboard import Contest, Leaderboard, Result
from docena.server.storage.locations import read_location
from docena.server.storage.tables import VERSION_TABLE, metadata, tallies
from tests.cli.running import docena, start
from tests.server.databases import everything_stored, rows
from tests.server.hosts import running
from tests.server.players import DAY, MESSAGES, NOW, STANDINGS, message

CONTEST = Contest("bakers-dozen", DAY)
# Never write it again: every later release must read it as it is.
RELEASED = Path(__file__).with_name("backup-version-1.jsonl")
TEXTS = ['¡Hola! 🪿\t\\N\r\n\u2028"', "\\."]


def fill(database):
    """Leaves rows in every table, and the newest message and entry removed."""
    inbox, leaderboard = Inbox(database, queues_mail=True), Leaderboard(database)
    for words in [*TEXTS, "gone"]:
        inbox.add("sender", Message(words, "", "es", ""), NOW)
    for number, name in enumerate(["Begoña", "Lola", "Paco", "Feo"]):
        leaderboard.submit(CONTEST, name, Result(name, 70 + number // 2, 9, number == 0), NOW)
    devices.start_copy(database, "phone", "iPhone", NOW)
    copies.add(database, "phone", {"game": '{"ñ": "\\N\t🪿"}'}, NOW)
    assert inbox.remove(3, NOW)
    assert leaderboard.remove(4, NOW)
    assert all(database.read(table.select()) for table in metadata.sorted_tables)


def seen(database):
    return list(Inbox(database).read()), Leaderboard(database).standings(CONTEST, "Paco", 20)


def contents(address):
    """All of a backup but its first and last lines, which depend on the time."""
    file = io.BytesIO()
    with Database(read_location(str(address))) as database:
        saving.back_up(database, file)
    lines = gzip.decompress(file.getvalue()).splitlines()[1:-1]
    # Each restore gives the players' copies a new epoch.
    return sorted(re.sub(rb'^(\["\w{16}"),"\w+"', rb"\1", line) for line in lines)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    for module in (saving, restoring):
        monkeypatch.setattr(module, "ROWS_AT_ONCE", 2)


@pytest.fixture
def origin(tmp_path):
    with Database(read_location(str(tmp_path / "origin.db"))) as database:
        fill(database)
        yield database


@pytest.fixture
def backup(origin, tmp_path):
    file = tmp_path / "copy.gz"
    status, out, _ = docena("backup", file, "--database", origin.location)
    assert (status, out.endswith("(messages: 2, entries: 3, players' copies: 1)\n")) == (0, True)
    return file


def test_a_site_moves_there_and_back_whole(origin, backup, database, address, tmp_path):
    assert os.name == "nt" or backup.stat().st_mode & 0o777 == 0o600
    assert docena("restore", backup, "--database", address).status == 0
    assert docena("backup", backup, "--database", address).status == 0
    assert docena("restore", backup, "--database", tmp_path / "back.db").status == 0
    assert seen(database) == seen(origin)
    assert contents(tmp_path / "back.db") == contents(address)
    for table in set(metadata.sorted_tables) - {tallies}:
        assert len(database.read(table.select())) == len(origin.read(table.select()))


def test_a_restored_site_goes_on_as_the_first_would(origin, backup, database, address):
    docena("restore", backup, "--database", address)
    assert Inbox(origin).next_to_mail(NOW)
    assert not Inbox(database).next_to_mail(NOW)
    for site in (origin, database):
        Inbox(site).add("sender", Message("new", "", "es", ""), NOW)
        Leaderboard(site).submit(CONTEST, "Ana", Result("Ana", 60, 9, False), NOW)
        Leaderboard(site).withdraw(CONTEST, "Lola", NOW)
    assert seen(database) == seen(origin)


def test_a_backup_is_one_moment_while_writers_go_on(database, address, monkeypatch):
    fill(database)
    before = contents(address)

    def write_then_read(connection, table):
        Leaderboard(database).submit(CONTEST, table.name, Result(table.name, 60, 9, False), NOW)
        return 0

    monkeypatch.setattr(saving, "last_id", write_then_read)
    during = contents(address)
    assert [line for line in during if b"last_id" not in line] == [
        line for line in before if b"last_id" not in line
    ]


def test_replacing_must_be_asked_for_and_a_running_server_sees_it(backup, database, address):
    with running("serve", "--database", address) as (_, client):
        for words in "abcde":
            assert client.post(MESSAGES, json=message(text=words)).status_code == 201
        status, _, err = docena("restore", backup, "--database", address)
        assert (status, "messages: 5" in err, "--replace" in err) == (2, True, True)
        assert client.get(STANDINGS).json()["total"] == 0
        assert docena("restore", backup, "--database", address, "--replace").status == 0
        assert client.get(STANDINGS).json()["total"] == 3
        assert client.post(MESSAGES, json=message(text="f")).status_code == 201
    assert [one.id for one in Inbox(database).read()] == [1, 2, 6]


def test_a_restore_that_is_cut_short_changes_nothing(backup, database, address, monkeypatch):
    Inbox(database).add("sender", Message("mine", "", "es", ""), NOW)
    before = seen(database)

    def fail_at_the_last(connection):
        raise OSError("the power went")

    monkeypatch.setattr(restoring, "delete_again", fail_at_the_last)
    assert docena("restore", backup, "--database", address, "--replace").status == 1
    assert seen(database) == before
    Leaderboard(database).submit(CONTEST, "Ana", Result("Ana", 60, 9, False), NOW)
    assert seen(database)[1].total == 1


def test_what_was_removed_since_a_backup_stays_removed(backup, database, address, tmp_path):
    docena("restore", backup, "--database", address)
    leaderboard = Leaderboard(database)
    leaderboard.withdraw(CONTEST, "Begoña", NOW)
    leaderboard.submit(CONTEST, "Begoña", Result("Alias", 70, 9, False), NOW + timedelta(1))
    assert leaderboard.remove(2, NOW)
    assert Inbox(database).remove(1, NOW)
    later, expected = tmp_path / "later.gz", seen(database)
    docena("backup", later, "--database", address)

    # The second backup carries the removals to another database, and loses no later entry.
    with Database(read_location(str(tmp_path / "other.db"))) as other:
        docena("restore", later, "--database", other.location)
        assert seen(other) == expected
        for site, place in ((database, address), (other, other.location)):
            said = docena("restore", backup, "--replace", "--database", place).out
            assert said.endswith("removed after the backup was made: 3\n")
            messages, standings = seen(site)
            assert ([one.id for one in messages], standings.total) == ([2], 1)
            assert not re.search("Begoña|Lola|Hola", everything_stored(site))
    leaderboard.submit(CONTEST, "Lola", Result("Another", 70, 9, False), NOW)
    assert seen(database)[1].total == 1


def test_a_withdrawal_from_a_database_that_began_afresh_holds_too(backup, database, address):
    leaderboard = Leaderboard(database)
    leaderboard.submit(CONTEST, "Paco", Result("Paco", 70, 9, False), NOW + timedelta(1))
    leaderboard.withdraw(CONTEST, "Paco", NOW + timedelta(2))
    assert docena("restore", backup, "--database", address).status == 0
    assert [entry.result.nickname for entry in seen(database)[1].entries] == ["Lola", "Begoña"]


def test_what_was_lost_and_not_removed_comes_back(origin, backup):
    before = seen(origin)
    origin.write(text("DELETE FROM results"))
    assert docena("restore", backup, "--replace", "--database", origin.location).status == 0
    assert seen(origin) == before


@pytest.mark.parametrize(("mark", "line_end"), [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n")])
def test_a_released_backup_is_read_even_unpacked(origin, database, address, mark, line_end):
    content = mark + line_end.join([*RELEASED.read_bytes().splitlines(), b"", b""])
    assert docena("restore", "-", "--database", address, stdin=content).status == 0
    messages, standings = seen(database)
    assert ([one.message.text for one in messages], standings) == (TEXTS, seen(origin)[1])


def sealed(schema, *lines):
    file = io.BytesIO()
    write_archive(file, schema, lines)
    return file.getvalue()


def spoiled(whole):
    plain = gzip.decompress(whole)
    _, *lines, _ = map(json.loads, plain.splitlines())
    yield from ((whole[:size], "damaged") for size in (20, len(whole) // 2, len(whole) - 1))
    yield whole[:200] + bytes([whole[200] ^ 1]) + whole[201:], "damaged"
    yield whole + whole, "damaged"
    yield plain.replace(b"Lola", b"Lolo"), "damaged"
    yield b"\n".join(plain.splitlines()[:-1]), "damaged"
    yield sealed("9999", *lines), "newer"
    yield plain.replace(b'"version":1', b'"version":2'), "newer"
    yield b"SQLite format 3\0", "is a SQLite database"
    for other in (b"", b"[1]", b'{"format": "other"}', b"\xff" * 99, gzip.compress(b"Hola")):
        yield other, "not made by docena backup"


def test_a_bad_file_is_refused_before_the_database_is_touched(backup, tmp_path):
    for content, complaint in spoiled(backup.read_bytes()):
        status, _, err = docena("restore", "-", "--database", tmp_path / "new.db", stdin=content)
        assert (status, complaint in err) == (2, True), (content, err)
    assert not (tmp_path / "new.db").exists()


def test_only_an_earlier_backup_is_overwritten(origin, backup, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Querida abuela")
    before, names = seen(origin), set(tmp_path.iterdir())
    for name in (letter, tmp_path, tmp_path / "no" / "folder", origin.location):
        status, _, err = docena("backup", name, "--database", origin.location)
        assert (status, str(tmp_path) in err) == (2, True)
    assert (letter.read_text(), seen(origin)) == ("Querida abuela", before)
    assert set(tmp_path.iterdir()) == names


def test_an_empty_database_does_not_wipe_out_a_backup(backup, database, address):
    database.prepare()
    before = backup.read_bytes()
    status, _, err = docena("backup", backup, "--database", address)
    assert (status, "docena restore" in err, backup.read_bytes()) == (2, True, before)


def test_a_full_disk_leaves_the_last_backup(origin, backup, tmp_path, monkeypatch):
    def fill_the_disk(file, *_):
        file.write(b"half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(saving, "write_archive", fill_the_disk)
    before = backup.read_bytes(), set(tmp_path.iterdir())
    err = docena("backup", backup, "--database", origin.location).err
    assert err == f"The backup “{backup}” could not be written: No space left on device.\n"
    assert (backup.read_bytes(), set(tmp_path.iterdir())) == before


def test_no_database_is_made_to_be_backed_up(database, address, tmp_path):
    for option in ([], ["--database", address]):
        status, _, err = docena("backup", tmp_path / "copy.gz", *option)
        assert (status, bool(err), list(tmp_path.iterdir())) == (2, True, [])
    engine = engine_for(database.location)
    assert inspect(engine).get_table_names() == []
    engine.dispose()


def test_a_newer_database_is_not_half_backed_up(database, address, tmp_path):
    database.write(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    status, _, err = docena("backup", tmp_path / "copy.gz", "--database", address)
    assert (status, "newer Docena" in err, (tmp_path / "copy.gz").exists()) == (1, True, False)


def test_a_damaged_database_is_told_how_to_be_restored(backup, database, address):
    database.write(text("DROP TABLE removals"))
    status, _, err = docena("restore", backup, "--replace", "--database", address)
    assert (status, "is damaged" in err) == (1, True)
    if file := database.location.file:
        for name in list(file.parent.iterdir()):
            name.rename(f"{name}.old")
        assert docena("restore", backup, "--database", address).status == 0
        with Database(database.location) as reopened:
            assert len(list(Inbox(reopened).read())) == len(TEXTS)


DRAFTER = """
import pathlib, sys
from docena.server.backups.replacing import replacing
with replacing(pathlib.Path(sys.argv[1])):
    print(flush=True)
    sys.stdin.read()
"""


def test_a_backup_clears_away_a_killed_ones_draft_but_not_a_running_ones(origin, tmp_path):
    def drafts_after_a_backup():
        assert docena("backup", tmp_path / "today.gz", "--database", origin.location).status == 0
        return len(list(tmp_path.glob("*.part")))

    command = [sys.executable, "-c", DRAFTER, tmp_path / "other.gz"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert drafts_after_a_backup() == 1
        other.kill()
    assert drafts_after_a_backup() == 0


def test_a_backup_goes_through_a_pipe(origin, database, address):
    with start("backup", "-", "--database", origin.location) as process:
        content = process.stdout.buffer.read()
    assert docena("restore", "-", "--database", address, stdin=content).status == 0
    assert rows(database, "SELECT text FROM messages ORDER BY id") == [(one,) for one in TEXTS]
