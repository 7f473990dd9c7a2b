"""A link that has been through mail is read whole or refused, and never read in part."""

import json
from datetime import date, timedelta

import pytest

from docena.analysis import daily_deal
from docena.cli.game_files import read_game
from docena.rules import Record
from tests.cli.running import docena
from tests.playing import random_game

SITE = "https://example.org/cards"
DAY = date(2026, 3, 1)
GAME = random_game("good-measure", 3, 60)
LINK = SITE + GAME.link()
DAILY = random_game("bakers-dozen", daily_deal("bakers-dozen", DAY), 20)
DAILY_LINK = SITE + DAILY.link().replace(f"deal={DAILY.deal}", f"daily={DAY}")
KLONDIKE = random_game("klondike-3", 8, 30)
OTHERS = [KLONDIKE, Record(KLONDIKE.start, KLONDIKE.moves), Record(DAILY.start, (), DAILY.deal)]
LINKS = {LINK: GAME, DAILY_LINK: DAILY} | {SITE + game.link(): game for game in OTHERS}
ONE_MOVE = f"{SITE}/en/bakers-dozen?deal=1&moves=8H-1"
NOT_ONE = "not one whole link"


def wrapped(text, width, prefix="", newline="\n"):
    return newline.join(prefix + text[at : at + width] for at in range(0, len(text), width))


@pytest.mark.parametrize("prefix", ["", "> ", ">> ", "> > ", "    ", "\t"])
def test_a_wrapped_link_is_read_whole(tmp_path, prefix):
    for link, game in LINKS.items():
        for width in (5, 37, 72):
            for before, after in ("", ""), "<>", '""', "«»":
                text = wrapped(before + link + after, width, prefix, "\r\n")
                (tmp_path / "link").write_bytes(text.encode())
                assert read_game(str(tmp_path / "link")) == game, text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{ONE_MOVE}\n2 days ago", "“8H-12daysago” is not a move"),
        (f"{SITE}/en/spanish?deal=1\n2 days ago", "“12daysago” is not a deal"),
        (f"{LINK[:120]}\nand the rest:\n{LINK[120:]}", NOT_ONE),
        (f"Look at {LINK}", NOT_ONE),
        (wrapped(LINK, 70, "Ana> "), NOT_ONE),
        (LINK.replace("&moves", "&move"), NOT_ONE),
        (LINK.replace("&moves", "#moves"), NOT_ONE),
        (LINK.replace("&moves", "&amp;moves"), NOT_ONE),
        (ONE_MOVE + "…", NOT_ONE),
        (ONE_MOVE + ".", NOT_ONE),
        (ONE_MOVE + "...AH-F", NOT_ONE),
        (LINK.partition("es=")[0], NOT_ONE),
        (LINK.partition("moves=")[0], NOT_ONE),
        (LINK.partition("moves=")[0] + "moves=", NOT_ONE),
        (f"{SITE}/en/spanish?daily=", NOT_ONE),
        (f"{LINK}\n{DAILY_LINK}", NOT_ONE),
        (f"{LINK}&moves=AH-F", NOT_ONE),
        (f"{SITE}/en/freecell?deal=1", "no game called “freecell”"),
        (f"{SITE}/en/spanish?daily=2025-12-31", "no daily deal"),
        (f"{SITE}/en/spanish?daily=2026-02-30", "no daily deal"),
        (f"{SITE}/en/spanish?daily={date.today() + timedelta(3)}", "no daily deal"),
    ],
    ids=range(21),
)
def test_a_doubtful_link_is_refused_with_the_cause(text, cause):
    for status, out, err in docena("review", "-", stdin=text), docena("review", text):
        assert (status, out) == (2, "")
        assert cause in err


def test_the_command_reviews_a_quoted_link_from_a_file_or_an_argument():
    text = wrapped(f"<{LINK}>", 70, "> ")
    for run in docena("review", "-", "--json", stdin=text), docena("review", text, "--json"):
        answer = json.loads(run.out)
        assert (answer["losing_move"], answer["played"]) == (30, 60)


def test_the_command_reviews_a_daily_link():
    answer = json.loads(docena("review", DAILY_LINK, "--json").out)
    assert (answer["deal"], answer["played"]) == (DAILY.deal, len(DAILY.moves))
    days = [date.today()]
    number = read_game("/es/spanish?daily").deal
    assert number in [daily_deal("spanish", day) for day in (*days, date.today())]


def test_a_link_may_have_the_pages_flags_and_no_scheme():
    assert read_game(f"localhost:8013{GAME.link()}&afresh&watch&assisted") == GAME


def test_an_unfinished_game_says_how_many_moves_were_read():
    assert (
        "has 5 moves so far" in docena("review", Record(GAME.start, GAME.moves[:5], 3).link()).out
    )
