"""Each day's leaderboard: its order, its par, and when it opens."""

import threading
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from docena.analysis import daily_deal
from docena.engine import par
from docena.server.api import pars, routes
from docena.server.storage.leaderboard import Contest, Leaderboard, Result
from tests.cli.running import docena as command
from tests.client.test_coach import ask
from tests.server.hosts import visit_api
from tests.server.players import DAY, NOW, STANDINGS, bearer, longer_win, put, refusal, win

# Its par is proved shortest at once.
EASY_DAY = date(2026, 11, 30)


def path(day, game="bakers-dozen"):
    return f"/api/v1/leaderboard/{game}/{day}"


def test_assisted_wins_follow_every_unaided_one_and_ranks_go_on(api, address):
    put(api, 1, nickname="Pistas", assisted=True)
    put(api, 2, nickname="👩\u200d👩\u200d👧", moves=longer_win(2), assisted=True)
    standings = put(api, 3, nickname="Lola", moves=longer_win(2)).json()
    order = [(1, "Lola"), (2, "Pistas"), (3, "👩\u200d👩\u200d👧")]
    assert [(entry["rank"], entry["nickname"]) for entry in standings["entries"]] == order
    assert (standings["total"], standings["unaided"]) == (3, 1)
    shown = command("leaderboard", "bakers-dozen", "--date", DAY, "--database", address).out
    headings, *rows = shown.strip().splitlines()[1:]
    column = headings.index("Nickname")
    assert [(int(row.split()[1]), row[column:]) for row in rows] == order


def test_a_win_waits_for_no_search_and_the_pages_par_comes_later(api, monkeypatch):
    may_search, searched = threading.Event(), []

    def slow_par(start):
        searched.append(start)
        may_search.wait(60)
        return par(start)

    monkeypatch.setattr(pars, "par", slow_par)
    monkeypatch.setattr(routes, "known_par", pars.known_par)
    for day in range(1, 15):
        assert api.get(path(date(2026, 3, day), "klondike")).json()["par"] is None
    standings = put(api, path=path(EASY_DAY), moves=win(day=EASY_DAY)).json()
    assert (standings["par"], standings["mine"]["assisted"]) == (None, False)
    may_search.set()
    while not (found := api.get(path(EASY_DAY)).json()["par"]):
        time.sleep(0.05)
    [pages] = ask("par", "bakers-dozen", [{"start": daily_deal("bakers-dozen", EASY_DAY)}])
    assert (found, len(searched)) == (len(pages["line"]), 1)


@pytest.mark.parametrize("zone", ["UTC0", "WEST+6", "EAST-14"])
def test_a_leaderboard_goes_on_across_each_midnight(database, monkeypatch, request, zone):
    request.addfinalizer(time.tzset)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        today, tomorrow, later = (DAY + timedelta(days) for days in range(3))
        own = datetime.combine(tomorrow, datetime.min.time()).astimezone(UTC)
        earliest = datetime(2026, 12, 2, 10, tzinfo=UTC)
        moments = [at + timedelta(seconds=by) for at in (own, earliest) for by in (-1, 0)]
        clock = [NOW]
        api = visit_api(database, now=lambda: clock[0])
        for player, clock[0] in enumerate(moments):
            standings = put(api, player, nickname=f"p{player}").json()
            assert (standings["total"], standings["mine"]["rank"]) == (player + 1, 1)
            assert api.get(path(later)).status_code == (200 if clock[0] == earliest else 422)
    listed = api.get(path(today)).json()["entries"]
    assert [entry["nickname"] for entry in listed] == ["p0", "p1", "p2", "p3"]
    assert api.get(path(tomorrow)).json()["total"] == 0


def test_an_entry_from_before_the_first_daily_can_only_be_listed_and_withdrawn(
    api, database, address
):
    day, secret = date(2025, 12, 31), bearer(1)["authorization"].split()[1]
    Leaderboard(database).submit(Contest("spanish", day), secret, Result("Eva", 70, 1, False), NOW)
    early = path(day, "spanish")
    report = api("POST", f"{early}/reports", json={"entry": 1})
    for answer in (api.get(early), put(api, path=early), report):
        assert refusal(answer) == (422, "early-date")
    listing = ("leaderboard", "--date", day, "--database", address)
    assert "Eva" in command(*listing).out
    assert api("DELETE", early, headers=bearer(1)).status_code == 204
    assert "Eva" not in command(*listing).out


def test_the_secret_has_a_header_of_its_own_beside_a_proxys_password(api):
    secret = bearer(1)["authorization"].split()[1]
    put(api)
    for password in ("Basic bWU6cGFzcw==", "Bearer of-the-proxy"):
        assert api.get(STANDINGS, docena_secret=secret, authorization=password).json()["mine"]
    assert refusal(api.get(STANDINGS, docena_secret="short")) == (401, "bad-secret")
    assert api("DELETE", STANDINGS, headers={"docena-secret": secret}).status_code == 204
    assert api.get(STANDINGS).json()["total"] == 0
