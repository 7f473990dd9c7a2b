import pytest

from docena.analysis import daily_deal
from docena.server.api import create_api, rates
from docena.server.api.rates import RateLimit
from docena.server.api.routes import RATES
from docena.server.app import create_app
from tests.server.hosts import SmallSite, Visitor, fill_assets
from tests.server.players import MESSAGES, NOW, STANDINGS, bearer, message, refusal

ALLOWED = RATES["messages"][0]
PROXY = "127.0.0.2"


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def app(database, tmp_path):
    api = create_api(database, daily_deal, now=lambda: NOW)
    return create_app(SmallSite(), fill_assets(tmp_path / "assets"), api, proxies=[PROXY])


def post(visitor, forwarded=""):
    return visitor("POST", MESSAGES, json=message(), headers={"x-forwarded-for": forwarded})


def test_the_allowance_comes_back_steadily_and_refusals_cost_nothing():
    clock = Clock()
    limit = RateLimit(3, 10, clock)
    assert [limit.take("a") for _ in range(6)] == [0, 0, 0, 4, 4, 4]
    clock.now += 4
    assert [limit.take("a") for _ in range(2)] == [0, 3]
    clock.now += 1000
    assert [limit.take("a") for _ in range(4)] == [0, 0, 0, 4]


def test_one_subscriber_is_one_visitor():
    limit = RateLimit(1, 10, Clock())
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1"]
    assert [limit.take(address) for address in addresses] == [0, 10, 0, 0, 10]


def test_visitors_are_forgotten_and_their_number_is_bounded(monkeypatch):
    monkeypatch.setattr(rates, "MOST_VISITORS", 10)
    clock = Clock()
    limit = RateLimit(1, 10, clock)
    for number in range(30):
        limit.take(f"192.0.2.{number}")
    assert len(limit) == 10
    clock.now += 11
    limit.take("192.0.2.1")
    assert len(limit) == 1


def test_a_forwarded_address_from_a_stranger_buys_nothing(app):
    visitor = Visitor(app)
    for number in range(ALLOWED):
        assert post(visitor, f"192.0.2.{number}").status_code == 201
    answer = post(visitor, "192.0.2.99")
    assert refusal(answer) == (429, "too-many-requests")
    assert 0 < int(answer.headers["retry-after"]) <= 180
    assert post(Visitor(app, "127.0.0.3")).status_code == 201
    assert visitor.get(STANDINGS).status_code == visitor.get("/es/spanish").status_code == 200


def test_behind_a_named_proxy_the_address_that_it_added_counts(app):
    proxy = Visitor(app, PROXY)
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
    api = Visitor(create_api(database, daily_deal, rate_factor=2, now=lambda: NOW))
    limited = [api(method, STANDINGS, headers=bearer(1)).status_code == 429 for _ in range(3)]
    assert limited == [False, False, True]
