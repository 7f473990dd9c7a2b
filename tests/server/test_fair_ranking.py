"""Unaided wins come first, and the solver's own wins do not pass for unaided."""

import threading
import time
from datetime import UTC, date, datetime, timedelta

import pytest

import docena
from docena.analysis import daily_deal
from docena.analysis.solver_wins import SolverWins, outline, solver_wins
from docena.rules import GAMES, IllegalMoveError, Move, deal
from docena.server.api import create_api, searches
from docena.server.storage import Contest, Leaderboard, Result
from tests.cli.running import docena as command
from tests.client.test_coach import ask
from tests.server.hosts import Visitor
from tests.server.players import (
    DAY,
    NOW,
    STANDINGS,
    bearer,
    longer_win,
    put,
    refusal,
    solvers_win,
    win,
)
from tests.sweeps import sample

# Its par is proved shortest at once, and is well under the quick win.
EASY_DAY = date(2026, 11, 30)
OLD_DAYS = [date(2026, 3, day) for day in range(1, 9)]


def path(day, game="bakers-dozen"):
    return f"/api/v1/leaderboard/{game}/{day}"


def start_of(day, game="bakers-dozen"):
    return deal(game, daily_deal(game, day))


def is_assisted(api, day, moves):
    mine = put(api, path=path(day), moves=list(map(str, moves))).json()["mine"]
    api("DELETE", path(day), headers=bearer(1))
    return mine["assisted"]


def wins(start, moves):
    try:
        return start.replay(moves).is_won
    except IllegalMoveError:
        return False


@pytest.fixture
def searched(monkeypatch):
    """The deals that the server searches, which here takes no work."""
    deals = []

    def search(game, number, effort):
        deals.append(number)
        return SolverWins(frozenset(), 1)

    monkeypatch.setattr(searches, "_search", search)
    return deals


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


@pytest.mark.parametrize("game", sample(GAMES, "spanish"))
def test_par_is_the_pages_and_its_hints_are_known_for_the_solvers(game):
    number = daily_deal(game, DAY)
    known = solver_wins(deal(game, number))
    [found] = ask("par", game, [{"start": number}])
    assert known.fewest_moves == len(found["line"])
    ways = [{}, {"par": found["line"]}, {"par": found["line"], "autoPlay": True}]
    for hints in ask("hints", game, [{"start": number} | way for way in ways]):
        played = [Move.parse(move) for hint in hints for move in hint["played"]]
        assert known.include(played)


@pytest.mark.parametrize(
    ("day", "par_after"),
    [(date(2026, 12, 2), 1000), (date(2026, 12, 8), 1)],
    ids=["an idle move left out", "par found on the way"],
)
def test_hints_are_assisted_where_they_depart_from_the_solvers_win(database, day, par_after):
    par = list(map(str, docena.par(start_of(day)).moves))
    job = {"start": daily_deal("bakers-dozen", day), "par": par, "parAfter": par_after}
    [hints] = ask("hints", "bakers-dozen", [job])
    played = [Move.parse(move) for hint in hints for move in hint["played"]]
    assert outline(played) not in solver_wins(start_of(day)).outlines, "choose another day"
    api = Visitor(create_api(database, daily_deal, now=lambda: NOW + timedelta(days=7)))
    assert is_assisted(api, day, played)


def test_the_solvers_wins_are_assisted_in_any_order(api):
    start = start_of(EASY_DAY)
    par = docena.par(start).moves
    hurried = docena.solve(start, None, nodes=5000, shortest=True).moves
    swaps = [(*par[:at], par[at + 1], par[at], *par[at + 2 :]) for at in range(len(par) - 1)]
    early, *_, late = (moves for moves in swaps if wins(start, moves))
    for moves in (solvers_win(day=EASY_DAY), par, hurried, early, late):
        assert is_assisted(api, EASY_DAY, moves)
    assert api.get(path(EASY_DAY)).json()["par"] == len(par)


def test_a_win_of_ones_own_that_equals_par_is_unaided(api):
    start = start_of(EASY_DAY)
    par = docena.par(start).moves
    others = (
        (*par[:at], Move(move.card, pile), *par[at + 1 :])
        for at, move in enumerate(par)
        for pile in range(1, 14)
        if move.to not in ("F", pile)
    )
    assert not is_assisted(api, EASY_DAY, next(one for one in others if wins(start, one)))


def test_a_win_under_par_is_compared_with_a_longer_search(api, monkeypatch):
    def search(game, number, effort):
        if effort == 1:
            return SolverWins(frozenset(), len(win()) + 1)
        return SolverWins(frozenset([outline(map(Move.parse, win()))]), len(win()))

    monkeypatch.setattr(searches, "_search", search)
    standings = put(api).json()
    assert (standings["mine"]["assisted"], standings["par"]) == (True, len(win()) + 1)


def test_a_slow_search_holds_up_no_reader_and_lets_no_win_by(api, monkeypatch):
    may_end = threading.Event()

    def search(game, number, effort):
        may_end.wait(60)
        return SolverWins(frozenset(), 70)

    monkeypatch.setattr(searches, "_search", search)
    with monkeypatch.context() as patch:
        patch.setattr(searches, "SECONDS_TO_WAIT", 0)
        assert refusal(put(api)) == (503, "unavailable")
    assert put(api, 2, assisted=True).json()["par"] is None
    may_end.set()
    standings = put(api).json()
    assert (standings["total"], standings["par"]) == (2, 70)


def test_walking_through_old_dates_buys_few_searches_and_stops_nobody_today(
    database, monkeypatch, searched
):
    monkeypatch.setattr(searches, "OLD_SEARCHES_AN_HOUR", 2)
    app = create_api(database, daily_deal, now=lambda: NOW)
    for number, day in enumerate(OLD_DAYS * 2):
        assert Visitor(app, f"192.0.2.{number}").get(path(day)).status_code == 200
    api = Visitor(app)
    answers = [put(api, path=path(day), moves=solvers_win(day=day)) for day in OLD_DAYS[:5]]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 200, 429]
    assert int(answers[-1].headers["retry-after"]) > 0
    assert put(api).status_code == put(api, 2).status_code == 200
    assert sorted(searched) == sorted(daily_deal("bakers-dozen", d) for d in [*OLD_DAYS[:4], DAY])


@pytest.mark.parametrize("zone", ["UTC0", "WEST+6", "EAST-14"])
def test_a_leaderboard_goes_on_across_each_midnight(database, monkeypatch, request, searched, zone):
    request.addfinalizer(time.tzset)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        today, tomorrow, later = (DAY + timedelta(days) for days in range(3))
        own = datetime.combine(tomorrow, datetime.min.time()).astimezone(UTC)
        earliest = datetime(2026, 12, 2, 10, tzinfo=UTC)
        moments = [at + timedelta(seconds=by) for at in (own, earliest) for by in (-1, 0)]
        clock = [NOW]
        api = Visitor(create_api(database, daily_deal, now=lambda: clock[0]))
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
