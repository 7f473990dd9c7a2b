import pytest
from starlette.requests import Request

from docena.server.api import rates
from docena.server.api.errors import ApiError
from docena.server.api.rates import RateLimit
from docena.server.api.routes import RATES
from tests.server.hosts import visit_api, visit_site
from tests.server.players import MESSAGES, STANDINGS, bearer, longer_win, message, put, refusal

ALLOWED = RATES["messages"][0]
TOO_MANY = (429, "too-many-requests")


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def wait(limit, address="192.0.2.1"):
    try:
        limit.admit(Request({"type": "http", "client": (address, 1)}))
    except ApiError as error:
        return int(error.headers["retry-after"])
    return 0


def post(visitor, forwarded=""):
    return visitor("POST", MESSAGES, json=message(), headers={"x-forwarded-for": forwarded})


def test_the_allowance_comes_back_steadily_and_refusals_cost_nothing():
    clock = Clock()
    limit = RateLimit(3, 10, clock)
    assert [wait(limit) for _ in range(6)] == [0, 0, 0, 4, 4, 4]
    clock.now += 4
    assert [wait(limit) for _ in range(2)] == [0, 3]
    clock.now += 1000
    assert [wait(limit) for _ in range(4)] == [0, 0, 0, 4]


def test_one_subscriber_is_one_visitor():
    limit = RateLimit(1, 10, Clock())
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1"]
    assert [wait(limit, address) for address in addresses] == [0, 10, 0, 0, 10]


def test_only_the_latest_visitors_are_remembered(monkeypatch):
    monkeypatch.setattr(rates, "MOST_VISITORS", 10)
    limit = RateLimit(1, 10, Clock())
    for number in range(30):
        wait(limit, f"192.0.2.{number}")
    assert (wait(limit, "192.0.2.29"), wait(limit, "192.0.2.0")) == (10, 0)


@pytest.mark.parametrize("stranger", ["203.0.113.1", "192.168.1.20"])
def test_a_forwarded_address_from_a_stranger_buys_nothing(database, stranger):
    visitor = visit_site(database=database).at(stranger)
    for number in range(ALLOWED):
        assert post(visitor, f"192.0.2.{number}").status_code == 201
    answer = post(visitor, "192.0.2.99")
    assert refusal(answer) == TOO_MANY
    assert 0 < int(answer.headers["retry-after"]) <= 180
    assert post(visitor.at("203.0.113.2")).status_code == 201
    assert visitor.get(STANDINGS).status_code == visitor.get("/es/spanish").status_code == 200


@pytest.mark.parametrize(
    ("proxy", "options"),
    [("127.0.0.1", {}), ("::1", {}), ("10.0.0.7", {"proxies": ["10.0.0.0/24"]})],
)
def test_behind_the_owners_proxy_the_address_that_it_added_counts(database, proxy, options):
    proxy = visit_site(database=database, **options).at(proxy)
    statuses = [post(proxy, f"192.0.2.{n}, 198.51.100.1").status_code for n in range(ALLOWED + 1)]
    assert statuses == [201] * ALLOWED + [429]
    assert post(proxy, "198.51.100.2").status_code == 201


@pytest.mark.parametrize(
    ("kind", "method"), [("reads", "GET"), ("changes", "PUT"), ("changes", "DELETE")]
)
def test_each_leaderboard_route_is_limited_by_the_owners_factor(
    database, monkeypatch, kind, method
):
    monkeypatch.setitem(RATES, kind, (1, 3600))
    api = visit_api(database, rate_factor=2)
    limited = [api(method, STANDINGS, headers=bearer(1)).status_code == 429 for _ in range(3)]
    assert limited == [False, False, True]


def test_a_crowd_at_one_address_all_get_on_the_leaderboard(api):
    assert [put(api, player).json()["total"] for player in range(40)] == list(range(1, 41))


def test_past_the_hourly_limit_a_new_entry_waits_and_an_old_one_still_changes(
    database, monkeypatch
):
    monkeypatch.setitem(RATES, "entries", (2, 3600))
    api = visit_api(database)
    for player in (1, 1, 1, 2):
        assert put(api, player, moves=longer_win(1)).status_code == 200
    answer = put(api, 3)
    assert (refusal(answer), int(answer.headers["retry-after"]) <= 1800) == (TOO_MANY, True)
    assert put(api, 1, nickname="Dolores").json()["mine"]["nickname"] == "Dolores"
    assert put(api.at("192.0.2.1"), 3).json()["total"] == 3
