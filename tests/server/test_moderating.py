"""What a report does, and that a removal sticks."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import text

from docena.server.api.routes import RATES
from docena.server.storage.inbox import REPORTER, Inbox
from docena.server.storage.leaderboard import Leaderboard
from tests.cli.running import docena
from tests.server.databases import everything_stored
from tests.server.hosts import visit_api
from tests.server.players import (
    DAY,
    MESSAGES,
    NOW,
    STANDINGS,
    bearer,
    longer_win,
    message,
    put,
    refusal,
    win,
)

YESTERDAY = DAY - timedelta(1)
OTHER_BOARD = {"path": f"/api/v1/leaderboard/bakers-dozen/{YESTERDAY}"}


def report(api, entry, path=STANDINGS):
    return api("POST", f"{path}/reports", json={"entry": entry})


def test_a_removal_bars_the_secret_and_the_nickname_from_that_board_only(api, database):
    rude = put(api, 1, nickname="Tío Feo").json()["mine"]["id"]
    put(api, 2, nickname="Tío Feo", moves=longer_win(1))
    put(api, 3)
    assert Leaderboard(database).remove(rude, NOW)
    api = visit_api(database)
    api("DELETE", STANDINGS, headers=bearer(1))
    assert refusal(put(api, 1, nickname="Another")) == (403, "entry-removed")
    for player, nickname in ((4, "Tío Feo"), (4, "TIO_FEO!"), (3, "tiofeo")):
        assert refusal(put(api, player, nickname=nickname)) == (422, "blocked-nickname")
    assert put(api, 2, nickname="Tío Feo").json()["mine"]["moves"] == len(win())
    assert put(api, 4, nickname="Tía Fea").json()["total"] == 3
    again = put(api, 1, nickname="Tío Feo", **OTHER_BOARD, moves=win(day=YESTERDAY))
    assert again.status_code == 200


@pytest.mark.postgres
@pytest.mark.parametrize("address", ["postgres"], indirect=True)
def test_a_removal_is_not_undone_by_a_write_that_began_before_it(api, database):
    entry = put(api, assisted=True).json()["mine"]["id"]
    for statement in (
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql"
        " AS $$ BEGIN PERFORM pg_sleep(1); RETURN NEW; END $$",
        "CREATE TRIGGER dawdle BEFORE INSERT ON results FOR EACH ROW EXECUTE FUNCTION dawdle()",
    ):
        database.write(text(statement))
    asleep = """
        SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()
    """
    with ThreadPoolExecutor(1) as other_thread:
        resend = other_thread.submit(put, api, assisted=True)
        while not (resend.done() or database.read(text(asleep))):
            time.sleep(0.01)
        assert Leaderboard(database).remove(entry, NOW)
    assert api.get(STANDINGS).json()["total"] == 0


@pytest.mark.postgres
@pytest.mark.parametrize("address", ["postgres"], indirect=True)
def test_a_withdrawal_does_not_wait_for_a_vacuum(api, database):
    put(api)
    with database.snapshot() as vacuum:
        vacuum.execute(text("LOCK results IN SHARE UPDATE EXCLUSIVE MODE"))
        assert api("DELETE", STANDINGS, headers=bearer(1)).status_code == 204


def test_a_removal_keeps_no_nickname(api, database):
    Leaderboard(database).remove(put(api, nickname="Fulanito").json()["mine"]["id"], NOW)
    assert "Fulanito" not in everything_stored(database)


def test_a_message_with_a_reports_very_words_is_shown_as_a_players(api, database, address):
    report(api, put(api).json()["mine"]["id"])
    [real] = Inbox(database).read()
    assert refusal(api("POST", MESSAGES, json=message(id=REPORTER))) == (422, "bad-id")
    api("POST", MESSAGES, json=message(text=real.message.text, language=real.message.language))
    listed = docena("inbox", "--database", address, "--json").out.splitlines()
    assert [json.loads(line)["kind"] for line in listed] == ["report", "message"]
    shown = docena("inbox", "--database", address).out.split("\n\n")
    (heading, *ours), (other_heading, *theirs) = map(str.splitlines, shown[:2])
    assert ("written by Docena" in heading, "from a player" in other_heading) == (True, True)
    assert theirs == [f"> {line}" for line in ours]


def test_a_report_reaches_the_inbox_once_with_a_command_that_works(api, database, address):
    entry = put(api, nickname="Feo {date}").json()["mine"]["id"]
    assert [report(one, entry).status_code for one in (api, api, api.at("192.0.2.1"))] == [201] * 3
    [received] = Inbox(database).read()
    for part in ("Baker's Dozen", str(DAY), "Feo {date}"):
        assert part in received.message.text
    put(api, nickname="Peor")
    report(api, entry)
    _, second = Inbox(database).read()
    arguments = second.message.text.rpartition("docena ")[2].split()
    said = docena(*arguments, "--database", address).out
    assert said == f"Deleted entry #{entry}: “Peor”, Baker's Dozen, {DAY}.\n"
    assert api.get(STANDINGS).json()["total"] == 0
    assert refusal(report(api, entry)) == (404, "unknown-entry")


def test_a_report_must_name_an_entry_of_that_board_and_is_rate_limited(api, database):
    entry = put(api).json()["mine"]["id"]
    wrong = ["1", -1, 2**63, None, True]
    for value in wrong:
        assert refusal(report(api, value)) == (422, "bad-entry")
    assert refusal(report(api, 2**63 - 1)) == (404, "unknown-entry")
    for _ in range(RATES["reports"][0] - len(wrong) - 1):
        assert refusal(report(api, entry, **OTHER_BOARD)) == (404, "unknown-entry")
    assert refusal(report(api, entry)) == (429, "too-many-requests")
    assert list(Inbox(database).read()) == []
