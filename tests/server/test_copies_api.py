import io
from datetime import timedelta

import pytest

from docena.server.api import copies as routes
from docena.server.backups import restoring, saving
from docena.server.storage import copies, devices
from tests.server.databases import everything_stored, rows
from tests.server.hosts import running, visit_api
from tests.server.players import NOW

COPY = "/api/v1/copy"


class Device:
    """Keeps its cookie and its cursor, as a browser does."""

    def __init__(self, api):
        self.api, self.cookie, self.cursor = api, "", ""

    def __call__(self, method, path="", body=None, **headers):
        answer = self.api(
            method, COPY + path, json=body, headers={"cookie": self.cookie, **headers}
        )
        self.cookie = answer.headers.get("set-cookie", self.cookie).partition(";")[0]
        return answer

    def start(self, **changes):
        assert self("PUT", body={"name": "iPhone"}).status_code == 200
        self.send(**changes)
        return self

    def send(self, **changes):
        """Returns the changes that come back, or the error."""
        answer = self("POST", "/changes", {"cursor": self.cursor, "changes": changes}).json()
        self.cursor = answer.get("cursor", self.cursor)
        return answer.get("changes", answer.get("error"))

    def everything(self):
        self.cursor = ""
        return self.send()

    def code(self):
        return self("POST", "/code", {}).json()["code"]

    def join(self, code):
        """Returns the error, if any."""
        return self("POST", "/devices", {"code": code, "name": "iPad"}).json().get("error")

    def others(self):
        return [one for one in self("GET").json()["devices"] if not one["mine"]]

    def another(self):
        device = Device(self.api)
        assert device.join(self.code()) is None
        return device


@pytest.fixture
def phone(api):
    return Device(api).start(game="first")


def test_looking_stores_nothing_and_sets_no_cookie(api, database):
    before = everything_stored(database)
    answer = Device(api)("GET")
    assert (answer.json(), "set-cookie" in answer.headers) == ({"devices": []}, False)
    assert Device(api).send(game="x") == "no-copy"
    assert everything_stored(database) == before


def test_the_secret_is_a_lasting_cookie_of_which_only_a_hash_is_stored(phone, database):
    secret, code = phone.cookie.partition("=")[2], phone.code()
    renewed = phone("POST", "/changes", {"cursor": phone.cursor, "changes": {}})
    assert set(renewed.headers["set-cookie"].split("; ")) == {
        *(f"docena-copy={secret}", "HttpOnly", "SameSite=strict", "Path=/", "Max-Age=34560000")
    }
    assert len(secret) >= 43
    assert [text for text in (secret, code) if text in everything_stored(database)] == []


def test_over_https_the_cookie_is_for_this_host_alone(database):
    api = visit_api(database, base_url="https://docena.test/")
    cookie = Device(api)("PUT", body={}).headers["set-cookie"]
    assert (cookie.startswith("__Host-docena-copy="), "; Secure" in cookie) == (True, True)


def test_starting_again_keeps_the_copy_and_a_chosen_secret_is_never_taken(phone, api):
    assert phone.start().everything() == ["first"]
    chooser = Device(api)
    chooser.cookie = "docena-copy=mine"
    assert chooser.start().cookie != "docena-copy=mine"


def test_a_change_replaces_only_what_its_device_has_seen(phone, database):
    tablet = phone.another()
    assert tablet.send() == ["first"]
    assert phone.send(game="phone's") == []
    assert tablet.send(game="tablet's") == ["phone's"]
    assert phone.everything() == ["phone's", "tablet's"]
    phone.send(game="mérged")
    assert tablet.everything() == ["mérged"]
    assert rows(database, "SELECT size FROM copies") == [(7 + copies.BYTES_BESIDE_TEXT,)]


def test_a_repeated_request_stores_one_change_and_one_with_no_cursor_replaces_none(phone):
    for _ in range(2):
        assert phone("POST", "/changes", {"changes": {"game": "second"}}).status_code == 204
    assert phone.everything() == ["first", "second"]


def test_a_long_copy_comes_in_parts(phone):
    for part in "ab":
        phone.send(**{f"{part}{n}": f"{part}{n}" for n in range(150)})
    first = phone("POST", "/changes", {"cursor": "", "changes": {}}).json()
    last = phone("POST", "/changes", {"cursor": first["cursor"], "changes": {}}).json()
    assert [(one["more"], one["restarted"]) for one in (first, last)] == [
        (True, True),
        (False, False),
    ]
    assert len({*first["changes"], *last["changes"]}) == 301


def test_one_player_can_neither_read_nor_change_anothers(phone, api):
    tablet = phone.another()
    stranger = Device(api).start()
    stranger.cursor = phone.cursor
    assert stranger.send(game="theirs") == []
    for device in (*phone.others(), *tablet.others()):
        stranger("DELETE", f"/devices/{device['id']}")
        stranger.cookie, own = f"docena-copy={device['id']}", stranger.cookie
        assert stranger.send() == "no-copy"
        stranger.cookie = own
    stranger("DELETE")
    assert (phone.everything(), tablet.everything()) == (["first"], ["first"])


@pytest.mark.parametrize(
    "headers",
    [{"origin": "http://docena.test:81"}, {"sec-fetch-site": "same-site", "origin": "null"}],
)
def test_a_page_on_another_origin_is_refused(phone, headers):
    body = {"cursor": "", "changes": {"game": "planted"}, "code": "X"}
    for request in ("GET ", "PUT ", "DELETE ", "POST /changes", "POST /code", "POST /devices"):
        assert phone(*request.split(" "), body, **headers).json()["error"] == "other-origin"
    # A form, which a browser would send without asking first.
    assert phone("POST", "/code", {}, **{"content-type": "text/plain"}).status_code == 415
    assert phone("GET", origin="http://docena.test").status_code == 200
    assert phone.everything() == ["first"]


def test_a_code_works_once_however_it_is_typed_and_only_for_ten_minutes(phone, api, database):
    code = phone.code()
    assert Device(api).join(f" {code[:4].lower()} – {code[4:]}\n") is None
    assert Device(api).join(code) == "wrong-code"
    replaced, code = phone.code(), phone.code()
    assert [Device(api).join(one) for one in (replaced, "")] == ["wrong-code"] * 2
    for minutes, error in ((10, "wrong-code"), (9, None)):
        later = visit_api(database, now=lambda minutes=minutes: NOW + timedelta(minutes=minutes))
        assert Device(later).join(code) == error


def test_joining_brings_a_copy_and_all_its_devices(phone, api, database):
    tablet = Device(api).start(game="tablet's", other="more")
    laptop = tablet.another()
    assert tablet.join(phone.code()) is None
    assert phone.send() == ["tablet's", "more"]
    assert laptop.send() == ["first", "tablet's", "more"]
    assert laptop.join(phone.code()) is None
    assert len(phone.others()) == 2
    assert rows(database, "SELECT size FROM copies") == rows(
        database, "SELECT sum(size) FROM changes"
    )


def test_guesses_are_limited_for_each_address_and_for_all(database, monkeypatch):
    monkeypatch.setattr(routes, "GUESSES_BY_ALL", (12, 600))
    api = visit_api(database)
    phone = Device(api).start()
    errors = [Device(api).join("BBBBBBBB") for _ in range(10)] + [Device(api).join(phone.code())]
    assert errors == ["wrong-code"] * 10 + ["too-many-requests"]
    errors = [Device(api.at(f"192.0.2.{n}")).join("BBBBBBBB") for n in range(3)]
    assert errors == ["wrong-code"] * 2 + ["too-many-requests"]
    assert phone.send(game="still saved") == []


def test_new_copies_are_limited(api):
    statuses = [Device(api)("PUT", body={}).status_code for _ in range(31)]
    assert statuses == [200] * 30 + [429]


def test_a_full_copy_refuses_whole_and_can_still_be_read(phone, api, monkeypatch):
    other = Device(api).start(game="x" * 200)
    monkeypatch.setattr(copies, "LARGEST_COPY", 400)
    assert phone.send(game="second", big="x" * 200) == "copy-full"
    assert other.join(phone.code()) == "copy-full"
    assert (phone.everything(), other.everything()) == (["first"], ["x" * 200])
    assert phone.send(game="x" * 300) == []


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"changes": {"key": "\0"}}, "bad-changes"),
        ({"changes": {"k" * 65: ""}}, "bad-changes"),
        ({"changes": dict.fromkeys(map(str, range(201)), "")}, "bad-changes"),
        ({"changes": {"key": "x" * 140_000}}, "too-large"),
        ({"cursor": 5, "changes": {}}, "bad-cursor"),
    ],
)
def test_a_bad_request_is_named(phone, body, error):
    assert phone("POST", "/changes", body).json()["error"] == error


def test_an_unlinked_device_loses_the_copy_and_its_code(phone):
    tablet = phone.another()
    code = tablet.code()
    phone("DELETE", f"/devices/{phone.others()[0]['id']}")
    assert (tablet.send(), tablet.join(code)) == ("no-copy", "wrong-code")
    assert (phone.others(), phone.everything()) == ([], ["first"])


def test_erasing_leaves_nothing_and_a_restore_brings_nothing_back(phone, api, database):
    tablet, kept = Device(api).start(game="private"), Device(api).start(game="kept")
    unlinked = kept.another()
    backup = io.BytesIO()
    saving.back_up(database, backup)
    tablet.join(phone.code())
    cookie = phone.cookie
    assert "Max-Age=0" in phone("DELETE").headers["set-cookie"]
    kept("DELETE", f"/devices/{kept.others()[0]['id']}")
    if file := database.location.file:
        assert not any(b"private" in part.read_bytes() for part in file.parent.iterdir())
    restoring.restore(backup, database, replace=True)
    phone.cookie = cookie
    assert [device.send() for device in (phone, tablet, unlinked)] == ["no-copy"] * 3
    assert rows(database, "SELECT text FROM changes") == [("kept",)]
    assert kept("POST", "/changes", {"cursor": kept.cursor, "changes": {}}).json()["restarted"]


def test_a_copy_is_deleted_after_400_days_without_use(phone, api, database):
    unused = Device(api).start(game="unused")
    phone.api = visit_api(database, now=lambda: NOW + timedelta(days=1))
    phone.send()
    devices.delete_unused(database, NOW + timedelta(days=401))
    assert (phone.everything(), unused.send()) == (["first"], "no-copy")
    assert "unused" not in everything_stored(database)


def test_the_owner_can_turn_copies_off():
    for variables, status in (({}, 200), ({"DOCENA_NO_COPIES": "1"}, 404)):
        with running("serve", **variables) as (_, client):
            assert client.put(COPY, json={}).status_code == status
            privacy, game = (client.get(f"/en/{page}").text for page in ("privacy", "spanish"))
            assert ("a cookie" in privacy, 'id="devices"' in game) == (status == 200,) * 2
