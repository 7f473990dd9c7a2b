import json
import socket
from datetime import date

import pytest
from sqlalchemy import inspect

from docena.rules import Record
from docena.server.storage.leaderboard import Contest, Leaderboard, Result
from docena.server.storage.locations import read_location
from tests.cli.running import docena
from tests.playing import random_game
from tests.server.hosts import running
from tests.server.players import (
    DAY,
    MESSAGES,
    NOW,
    STANDINGS,
    bearer,
    longer_win,
    message,
    result,
    win,
)


def lines_of_json(*arguments):
    return [json.loads(line) for line in docena(*arguments, "--json").out.splitlines()]


def test_the_inbox_shows_each_message_with_a_link_that_replays_its_game(api, address):
    game = random_game("good-measure", 7, 12)
    sent = message(text="Dos\nlíneas", reply_to="lola@example.org", game=game.link())
    api("POST", MESSAGES, json=sent)
    link = f"https://example.org/sub{game.link()}"
    assert docena("inbox", "--url", "https://example.org/sub", DOCENA_DATABASE=address) == (
        0,
        f"#1  2026-12-01 09:59 UTC  Message from a player (es)\n"
        f"Reply to: lola@example.org\nGame: {link}\n"
        "> Dos\n> líneas\n\n",
        "",
    )
    [listed] = lines_of_json("inbox", "--database", address)
    assert listed["game"].startswith("http://127.0.0.1:8013/es/good-measure?")
    assert Record.from_link(listed["game"]) == game
    assert (listed["text"], listed["received"]) == (sent["text"], NOW.isoformat())


@pytest.mark.parametrize("url", ["", "https://example.org/sub/"])
def test_a_link_leads_to_the_server_that_got_the_message_whatever_host_was_sent(address, url):
    game = "/es/spanish?deal=5"
    with running("serve", "--database", address, DOCENA_URL=url) as (_, client):
        client.post(MESSAGES, json=message(game=game), headers={"host": "elsewhere.example"})
    [listed] = lines_of_json("inbox", "--database", address)
    assert listed["game"] == (url or str(client.base_url)) + game[1:]


def test_a_senders_words_cannot_drive_the_terminal(api, address):
    api("POST", MESSAGES, json=message(text="\x1b[2J\x9b\u202e[red]\rGame: here\n#2"))
    shown = docena("inbox", "--database", address).out.splitlines()
    assert shown[1:] == [r"> \x1b[2J\x9b\u202e[red]\rGame: here", "> #2", ""]
    assert docena("inbox", "--database", address, "--json").out.strip().isascii()


def test_messages_are_skipped_and_removed_by_id(api, address):
    for text in "abcd":
        api("POST", MESSAGES, json=message(text=text))
    inbox = ("inbox", "--database", address)
    assert [one["text"] for one in lines_of_json(*inbox, "--after", "2")] == ["c", "d"]
    assert docena(*inbox, "--remove", "1,oops").status == 2
    assert docena(*inbox, "--remove", "#2, 9999999999", "--remove", "3") == (
        2,
        "Deleted message #2, of 2026-12-01: “b”\nDeleted message #3, of 2026-12-01: “c”\n",
        f"There is no such message in {read_location(address)}: #9999999999.\n",
    )
    assert [one["text"] for one in lines_of_json(*inbox)] == ["a", "d"]


def test_the_owner_lists_a_day_and_removes_an_entry(api, address):
    api("PUT", STANDINGS, headers=bearer(1), json=result(nickname="[red]Rude", assisted=True))
    api("PUT", STANDINGS, headers=bearer(2), json=result(moves=longer_win(1), seconds=61))
    command = ("leaderboard", "bakers-dozen", "--date", DAY, "--database", address)
    title, _headings, *rows = docena(*command).out.strip().splitlines()
    assert title == "Baker's Dozen, 2026-12-01: 2 entries"
    assert [row.split() for row in rows] == [
        ["#2", "1", str(len(win()) + 2), "1:01", "Lola"],
        ["#1", "2", str(len(win())), "5:00", "yes", "[red]Rude"],
    ]
    [first] = lines_of_json(*command, "--top", "1")
    lola, rude = lines_of_json(*command)
    assert first == lola
    assert docena(*command, "--remove", rude["id"]) == (
        0,
        f"Deleted entry #1: “[red]Rude”, Baker's Dozen, {DAY}.\n",
        "",
    )
    assert docena(*command, "--remove", rude["id"]).status == 2
    assert [(one["rank"], one["nickname"]) for one in api.get(STANDINGS).json()["entries"]] == [
        (1, "Lola")
    ]


def test_the_leaderboard_defaults_to_every_game_today(database, address):
    Leaderboard(database).submit(
        Contest("spanish", date.today()), "s", Result("a", 70, 1, True), NOW
    )
    shown = docena("leaderboard", "--database", address, "--lang", "es").out
    assert (shown.count(": 0 resultados"), shown.count(": 1 resultado")) == (4, 1)


def test_an_empty_inbox_says_where_it_looked(tmp_path):
    status, out, _ = docena("inbox")
    assert status == 0
    assert out.startswith(f"No messages to show in {tmp_path / 'home'}")


@pytest.mark.parametrize("command", ["inbox", "leaderboard"])
def test_a_database_that_no_server_has_used_is_named_and_gets_no_tables(
    database, address, tmp_path, command
):
    if file := database.location.file:
        file.parent.mkdir()
        file.touch()
    for option, place in (([], tmp_path / "home"), (["--database", address], database.location)):
        status, out, err = docena(command, *option)
        assert (status, str(place) in out + err) == (0, True)
        assert docena(command, *option, "--json")[:2] == (0, "")
        status, _, err = docena(command, *option, "--remove", 1)
        assert (status, f"stored nothing at {place}" in err) == (2, True)
    assert not (tmp_path / "home").exists()
    with database.snapshot() as connection:
        assert inspect(connection).get_table_names() == []


def test_a_mistyped_file_is_not_created(tmp_path):
    status, _, err = docena("inbox", "--database", tmp_path / "typo.db")
    assert (status, "typo.db" in err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_database_that_is_down_is_named_without_its_password():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}/docena"
        status, _, err = docena("inbox", "--database", f"postgres://me:hunter2@{place}")
    assert status == 1
    assert err.startswith(f"The database at postgresql://{place} cannot be used: ")
    assert "hunter2" not in err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("leaderboard poker", "poker"),
        ("leaderboard --date 25/12/2026", "--date"),
        ("leaderboard --top 0", "--top"),
        ("inbox --after -1", "--after"),
        ("inbox --url example.org", "--url"),
        ("inbox --database mysql://me:hunter2@db.test/docena", "--database"),
        ("serve --port 65536", "--port"),
        ("serve --port ochenta", "--port"),
        ("serve --trust-proxy *", "--trust-proxy"),
        ("serve --rate-factor 0", "--rate-factor"),
        ("serve --host a..b", "--host"),
        ("export unwritten --contact me", "--contact"),
    ],
)
def test_bad_options_are_named(arguments, named):
    status, out, err = docena(*arguments.split())
    assert (status, out, named in err, "hunter2" in err) == (2, "", True, False)
