import json

import anyio

from docena.rules import MOST_MOVES, Record, deal
from docena.server.api import bodies
from docena.server.storage.inbox import Inbox, Message
from tests.playing import random_game
from tests.server.players import MESSAGES, NOW, message, refusal

JSON = {"content-type": "application/json"}


def post(api, **changes):
    return api("POST", MESSAGES, json=message(**changes))


def stored(database):
    return [received.message for received in Inbox(database).read()]


def test_a_message_is_stored_once_however_often_it_is_sent(api, database):
    link = random_game("klondike", 5, 30).link("en")
    for _ in range(3):
        answer = post(api, reply_to=" año+1@example.org ", language="en", game=link)
        assert (answer.status_code, answer.json()) == (201, {"id": message()["id"]})
    [received] = Inbox(database).read()
    assert (received.at, received.message) == (
        NOW,
        Message("¡Hola!", "año+1@example.org", "en", link),
    )


def test_no_acknowledged_message_is_mistaken_for_a_resend(api, database):
    post(api)
    post(api, id="another id, same words")
    post(api, text="Same id, other words")
    assert len(stored(database)) == 3


def test_only_an_id_and_text_are_needed_and_text_is_read_as_saved(api, database):
    body = json.dumps({"id": "a" * 64, "text": " uno\r\ndos\0 \n"}).encode("utf-8-sig")
    headers = {"content-type": "Application/JSON; charset=utf-8"}
    assert api("POST", MESSAGES, content=body, headers=headers).status_code == 201
    assert stored(database) == [Message("uno\ndos\ufffd", "", "es", "")]


def test_the_longest_message_with_the_longest_game_fits(api, database):
    link = "/es/klondike?deal=1&moves=" + ".".join(["D"] * MOST_MOVES)
    longest = message(text="🂡" * 4000, reply_to="a" * 249 + "@b.es", game=link)
    body = json.dumps(longest) + " " * (len("7H-13") - len("D")) * MOST_MOVES
    assert api("POST", MESSAGES, content=body, headers=JSON).status_code == 201
    assert stored(database) == [Message(longest["text"], longest["reply_to"], "es", link)]


def test_an_attached_link_keeps_nothing_but_the_game(api, database):
    board = Record(deal("spanish", 9)).link()
    post(api, game="https://elsewhere.test/sub/es/spanish/?deal=5&next=//elsewhere.test#x")
    post(api, game=board)
    assert [one.game for one in stored(database)] == ["/es/spanish?deal=5", board]


def test_a_wrong_field_is_named(api, database):
    wrong = {
        "id": ["short", "a" * 65, 1234567890123456],
        "text": ["", " \n", "a" * 4001, None],
        "reply_to": ["me", "a@b\nBcc: c@d", "a@b, c@d", "\x1b@b", "a" * 250 + "@b.es"],
        "language": ["fr"],
        "game": ["hello", "/es/poker?deal=1", "/es/spanish?deal=1&moves=KH-F", 5],
    }
    for field, values in wrong.items():
        for value in values:
            code = f"bad-{field.replace('_', '-')}"
            assert refusal(post(api, **{field: value})) == (422, code), value
    assert stored(database) == []


def test_a_body_must_be_a_json_object(api):
    half_a_letter = json.dumps(message(text="\ud83c"))
    for body in (b"", b"{", b"[]", b"null", b"\xff\xfe{}", b"[" * 100_000, half_a_letter):
        assert refusal(api("POST", MESSAGES, content=body, headers=JSON)) == (400, "bad-json")
    form = {"content-type": "text/plain"}
    answer = api("POST", MESSAGES, content=json.dumps(message()), headers=form)
    assert refusal(answer) == (415, "not-json")


def test_a_large_body_is_refused_without_being_read(api):
    sent = []

    async def chunks():
        for _ in range(1000):
            sent.append(1024)
            yield b" " * 1024

    declared = JSON | {"content-length": "1024000"}
    assert refusal(api("POST", MESSAGES, content=chunks(), headers=declared)) == (413, "too-large")
    assert sent == []
    assert refusal(api("POST", MESSAGES, content=chunks(), headers=JSON)) == (413, "too-large")
    assert sum(sent) == bodies.LARGEST_BODY + 1024


def test_a_body_that_stops_coming_is_given_up(api, monkeypatch):
    async def stalled():
        yield b"{"
        await anyio.sleep_forever()

    monkeypatch.setattr(bodies, "SECONDS_TO_SEND", 0.01)
    assert refusal(api("POST", MESSAGES, content=stalled(), headers=JSON)) == (408, "too-slow")
