from datetime import date, timedelta
from unittest.mock import ANY

from docena.rules import GAMES
from tests.server.databases import everything_stored
from tests.server.hosts import visit_api
from tests.server.players import DAY, NOW, STANDINGS, bearer, longer_win, put, refusal, result, win

EMPTY = {"total": 0, "unaided": 0, "par": None, "entries": [], "mine": None}


def test_a_win_of_each_game_is_counted_by_the_server(api):
    for game in GAMES:
        path = f"/api/v1/leaderboard/{game}/{DAY}"
        assert api.get(path).json() == EMPTY
        answer = put(api, path=path, moves=win(game), rank=0, count=1)
        entry = {"id": ANY, "rank": 1, **result(moves=len(win(game))), "mine": True}
        one = EMPTY | {"total": 1, "unaided": 1}
        assert answer.json() == one | {"entries": [entry], "mine": entry}
        assert api("GET", path, headers=bearer(1)).json() == answer.json()
        assert answer.headers["cache-control"] == "no-store"
        assert api.get(path).json() == one | {"entries": [entry | {"mine": False}]}


def test_fewest_moves_stands_under_the_latest_nickname(api):
    first = put(api, moves=longer_win(2)).json()
    assert put(api, moves=longer_win(2)).json() == first
    assert put(api, moves=longer_win(3), seconds=1).json() == first
    best = put(api, seconds=900).json()["mine"]
    assert (best["moves"], best["seconds"], best["assisted"]) == (len(win()), 900, False)
    renamed = put(api, moves=longer_win(1), nickname="Dolores").json()
    assert renamed["entries"] == [best | {"nickname": "Dolores"}]


def test_a_players_unaided_win_outranks_their_own_assisted_ones(api):
    put(api, 2, moves=longer_win(1), nickname="Paco", assisted=True)
    put(api, moves=longer_win(3), assisted=True)
    helped = put(api, assisted=True).json()["mine"]
    assert (helped["rank"], helped["moves"]) == (1, len(win()))
    unaided = put(api, moves=longer_win(2), seconds=900).json()
    entry = {"id": helped["id"], "rank": 1, "mine": True}
    entry |= result(moves=len(longer_win(2)), seconds=900)
    assert (unaided["total"], unaided["mine"]) == (2, entry)
    assert put(api, assisted=True).json() == unaided
    renamed = put(api, assisted=True, nickname="Dolores").json()
    assert renamed["mine"] == entry | {"nickname": "Dolores"}


def test_twenty_are_listed_ties_share_a_rank_and_mine_is_found_below(api):
    for player in range(24):
        answer = put(api, player, moves=longer_win(player // 2), nickname=f"p{player}").json()
    listed = [(entry["rank"], entry["nickname"]) for entry in answer["entries"]]
    assert listed == [(player // 2 * 2 + 1, f"p{player}") for player in range(20)]
    assert (answer["total"], answer["mine"]["rank"]) == (24, 23)


def test_a_player_removes_only_their_own_entry(api):
    put(api, 1, nickname="stays")
    put(api, 2, nickname="goes")
    for player in (2, 2, 3):
        assert api("DELETE", STANDINGS, headers=bearer(player)).status_code == 204
    assert [entry["nickname"] for entry in api.get(STANDINGS).json()["entries"]] == ["stays"]


def test_only_a_win_of_that_days_deal_is_accepted(api):
    assert refusal(put(api, moves=[])) == (422, "not-a-win")
    assert refusal(put(api, moves=win()[:-1])) == (422, "not-a-win")
    assert refusal(put(api, moves=win(day=DAY - timedelta(1)))) == (422, "not-a-win")
    assert refusal(put(api, moves=["7H-99"])) == (422, "bad-moves")
    assert "Move 1, KH-F, is not legal" in put(api, moves=["KH-F", *win()]).json()["detail"]
    assert api.get(STANDINGS).json() == EMPTY


def test_a_thousand_moves_are_the_most(api):
    detours = (1000 - len(win())) // 2
    assert refusal(put(api, moves=longer_win(detours + 1))) == (422, "too-many-moves")
    assert put(api, moves=longer_win(detours)).json()["mine"]["moves"] in (999, 1000)


def test_a_date_opens_when_it_begins_anywhere_and_never_closes(api, database):
    tomorrow = DAY + timedelta(1)
    path = f"/api/v1/leaderboard/bakers-dozen/{tomorrow}"
    assert refusal(put(api, path=path, moves=win(day=tomorrow))) == (422, "future-date")
    assert refusal(api.get(path)) == (422, "future-date")
    later = visit_api(database, now=lambda: NOW + timedelta(seconds=1))
    for day in (tomorrow, date(2026, 1, 1)):
        path = f"/api/v1/leaderboard/bakers-dozen/{day}"
        assert put(later, path=path, moves=win(day=day)).json()["total"] == 1


def test_a_wrong_address_is_explained(api):
    assert refusal(api.get(f"/api/v1/leaderboard/poker/{DAY}")) == (404, "unknown-game")
    for day in ("2026-02-30", "20261201", "2026-W01-1", "2026-1-1", "0000-01-01", "today"):
        assert refusal(api.get(f"/api/v1/leaderboard/spanish/{day}")) == (422, "bad-date")
    for path in ("/api/v2/messages", f"{STANDINGS}/", "/api/docs"):
        assert refusal(api.get(path)) == (404, "not-found")
    answer = api("POST", STANDINGS)
    assert refusal(answer) == (405, "method-not-allowed")
    assert set(answer.headers["allow"].split(", ")) == {"GET", "HEAD", "PUT", "DELETE"}


def test_changes_need_a_secret_and_reading_does_not(api):
    for header in ("", "Bearer", "Bearer " + "a" * 31, "Bearer " + "g" * 32, "Basic " + "a" * 32):
        for method in ("PUT", "DELETE"):
            answer = api(method, STANDINGS, headers={"authorization": header}, json=result())
            assert refusal(answer) == (401, "bad-secret")
    assert refusal(api.get(STANDINGS, authorization="Bearer short")) == (401, "bad-secret")
    assert api.get(STANDINGS, authorization="Basic bWU6cGFzcw==").json() == EMPTY
    put(api)
    assert api.get(STANDINGS, authorization=bearer(1)["authorization"].upper()).json()["mine"]


def test_nicknames_are_tidied_and_stay_text(api):
    kept = ["Ñ" * 20, "<b>'); DROP--</b>", "小明", "किशोर", "👩\u200d👩\u200d👧", "❤\ufe0f", "7"]
    tidied = {"  Ana \t María\n": "Ana María", "e\u0301" * 20: "é" * 20}
    for typed, shown in ({name: name for name in kept} | tidied).items():
        assert put(api, nickname=typed).json()["mine"]["nickname"] == shown


def test_a_wrong_field_is_named(api):
    invisible = ["\u200b", "\u200d", "\u3164", "\u0301", "a\0", "\x1b[2J", "\u202eabc"]
    wrong = {
        "nickname": ["", "   ", "a" * 21, 7, None, "x" + "\u0489" * 9, *invisible],
        "moves": ["7H-F", [7], [["7H-F"]], 60, None],
        "seconds": [-1, 1.5, "3", True, 2**31, None],
        "assisted": ["no", 0, None],
    }
    for field, values in wrong.items():
        for value in values:
            assert refusal(put(api, **{field: value})) == (422, f"bad-{field}"), value
        without = {name: value for name, value in result().items() if name != field}
        assert refusal(api("PUT", STANDINGS, headers=bearer(1), json=without)) == (
            422,
            f"bad-{field}",
        )
    assert api.get(STANDINGS).json() == EMPTY


def test_neither_the_secret_nor_the_address_is_stored(database):
    visitor = "127.0.0.77"
    put(visit_api(database, visitor))
    stored, secret = everything_stored(database), bearer(1)["authorization"].split()[1]
    assert "Lola" in stored
    for private in (visitor, secret, repr(bytes.fromhex(secret))[2:-1]):
        assert private not in stored
