"""How many entries one address can have, what a report does, and that a removal sticks."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx
import pytest
from sqlalchemy import text

from docena.analysis import daily_deal
from docena.server.api import create_api, places
from docena.server.api.routes import ENTRIES_AN_ADDRESS as MOST
from docena.server.api.routes import RATES
from docena.server.storage import Contest, Inbox, Leaderboard
from tests.cli.running import docena
from tests.server.databases import everything_stored
from tests.server.hosts import Visitor
from tests.server.players import (
    DAY,
    NOW,
    STANDINGS,
    bearer,
    longer_win,
    put,
    refusal,
    result,
    solvers_win,
    win,
)

FULL = (403, "too-many-entries")
YESTERDAY = DAY - timedelta(1)
OTHER_BOARD = {"path": f"/api/v1/leaderboard/bakers-dozen/{YESTERDAY}"}


def server(database, **options):
    return Visitor(create_api(database, daily_deal, now=lambda: NOW, **options))


def elsewhere(api, address="192.0.2.1"):
    return Visitor(api.transport.app, address)


def fill(api, count=MOST):
    answers = [put(api, n, nickname=f"p{n}", moves=longer_win(1)) for n in range(count)]
    return [answer.json()["mine"]["id"] for answer in answers]


def report(api, entry, path=STANDINGS):
    return api("POST", f"{path}/reports", json={"entry": entry})


def test_a_full_address_adds_no_entry_but_keeps_up_its_own(api):
    fill(api)
    assert refusal(put(api, 99)) == FULL
    for _ in range(2):
        mine = put(api, 0, nickname="Dolores").json()["mine"]
        assert (mine["nickname"], mine["moves"]) == ("Dolores", len(win()))
    assert put(api, 99, **OTHER_BOARD, moves=solvers_win(day=YESTERDAY)).status_code == 200
    assert put(elsewhere(api), 99).json()["total"] == MOST + 1
    assert put(api, 99, nickname="At home").json()["mine"]["nickname"] == "At home"


def test_changing_an_entry_takes_no_place_at_another_address_or_after_a_restart(api, database):
    fill(api)
    for visitor, newcomer in ((elsewhere(api), 98), (server(database), 99)):
        fill(visitor)
        assert put(visitor, newcomer).status_code == 200


def test_a_withdrawal_frees_its_place_whichever_server_took_it(api, database):
    fill(api, MOST - 1)
    for player in range(100, 100 + 2 * MOST):
        assert put(api, player).status_code == 200
        assert refusal(put(api, 99)) == FULL
        (api if player % 2 else server(database))("DELETE", STANDINGS, headers=bearer(player))


def test_a_burst_from_one_subscriber_gets_no_more_than_the_owners_factor_allows(database):
    app = create_api(database, daily_deal, rate_factor=2, now=lambda: NOW)

    async def enter(player):
        transport = httpx.ASGITransport(app, client=(f"2001:db8::{player}", 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://docena.test") as client:
            return await client.put(STANDINGS, headers=bearer(player), json=result(assisted=True))

    async def burst():
        return await asyncio.gather(*map(enter, range(30)))

    statuses = sorted(answer.status_code for answer in run(burst()))
    assert statuses == [200] * 2 * MOST + [403] * (30 - 2 * MOST)


def test_an_address_is_forgotten_in_time():
    now = [0]

    async def nobody(players):
        return set()

    async def is_granted(player):
        async with limit.claim("192.0.2.1", Contest("spanish", DAY), player) as place:
            return place.is_granted

    limit = places.Places(1, nobody, lambda: now[0])
    assert [run(is_granted(player)) for player in (b"a", b"b")] == [True, False]
    now[0] += places.SECONDS_REMEMBERED + 1
    assert run(is_granted(b"b"))


def test_a_removal_bars_the_secret_and_the_nickname_from_that_board_only(api, database):
    rude = put(api, 1, nickname="Tío Feo").json()["mine"]["id"]
    put(api, 2, nickname="Tío Feo", moves=longer_win(1))
    put(api, 3)
    assert Leaderboard(database).remove(rude)
    api = server(database)
    api("DELETE", STANDINGS, headers=bearer(1))
    assert refusal(put(api, 1, nickname="Another")) == (403, "entry-removed")
    for player, nickname in ((4, "Tío Feo"), (4, "TIO_FEO!"), (3, "tiofeo")):
        assert refusal(put(api, player, nickname=nickname)) == (422, "blocked-nickname")
    assert put(api, 2, nickname="Tío Feo").json()["mine"]["moves"] == len(win())
    assert put(api, 4, nickname="Tía Fea").json()["total"] == 3
    again = put(api, 1, nickname="Tío Feo", **OTHER_BOARD, moves=solvers_win(day=YESTERDAY))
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
        assert Leaderboard(database).remove(entry)
    assert api.get(STANDINGS).json()["total"] == 0


def test_a_removal_frees_no_place_and_keeps_no_nickname(api, database):
    Leaderboard(database).remove(fill(api)[-1])
    assert refusal(put(api, 99)) == FULL
    assert f"'p{MOST - 1}'" not in everything_stored(database)


def test_a_report_reaches_the_inbox_once_with_a_command_that_works(api, database, address):
    entry = put(api, nickname="Feo {date}").json()["mine"]["id"]
    assert [report(one, entry).status_code for one in (api, api, elsewhere(api))] == [201] * 3
    [received] = Inbox(database).read()
    for part in ("Baker's Dozen", str(DAY), "Feo {date}"):
        assert part in received.message.text
    put(api, nickname="Peor")
    report(api, entry)
    _, second = Inbox(database).read()
    arguments = second.message.text.rpartition("docena ")[2].split()
    assert docena(*arguments, "--database", address).status == 0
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


def run(work):
    # Once a browser test has run, Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as other_thread:
        return other_thread.submit(asyncio.run, work).result()
