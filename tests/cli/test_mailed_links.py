"""A link that has been through mail is read whole or refused, and never read in part."""

import html
import json
import quopri
from datetime import date, timedelta

import pytest

from docena.analysis import daily_deal, read_link
from docena.cli.game_files import read_game
from docena.cli.mailed_links import find_link
from docena.cli.speech import InputError
from docena.rules import IllegalMoveError, NotationError, Record
from tests.cli.running import docena
from tests.playing import random_game
from tests.sweeps import sweep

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


def wrapped(text, width, prefix="", newline="\n"):
    return newline.join(prefix + text[at : at + width] for at in range(0, len(text), width))


def read(text):
    return read_link(find_link(text))


@sweep("widths", sample=(20, 37, 72), full=range(16, 101))
@pytest.mark.parametrize("prefix", ["", "> ", ">> ", "> > ", "    ", "\t", "| "])
def test_a_wrapped_link_is_read_whole(widths, prefix):
    for link, game in LINKS.items():
        for width in widths:
            for before, after in ("", ""), "<>", "()", "[]", '""', ("", "."), ("[mine](", ")"):
                body = wrapped(before + link + after, width, prefix, "\r\n")
                text = f"What went wrong?\r\n{body}\r\n{prefix}Thanks, Ana\r\n"
                assert read(text) == game, text


@sweep("widths", sample=(5, 31), full=range(1, 301))
@pytest.mark.parametrize(
    ("prefix", "newline"), [("Ana> ", "\n"), ("* ", "\n"), ("> ", "\n>\n"), ("", " "), ("", "\n")]
)
def test_any_other_wrapping_is_read_whole_or_refused(widths, prefix, newline):
    for link, game in LINKS.items():
        for width in widths:
            text = wrapped(link, width, prefix, newline) + "\nA friend sent it."
            try:
                found = find_link(text)
                assert found is None or read_link(found) == game, text
            except (InputError, NotationError, IllegalMoveError):
                continue


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}\nA friend sent it. Did I lose at move 30?",
        f"{LINK}\n\n2 days ago\n--\nAna",
        f"{LINK}&utm_source=mail#top",
        f'<a href="{html.escape(LINK)}">{html.escape(LINK)}</a>',
        html.escape(wrapped(LINK, 60, "> ")).replace("\n", "<br>"),
        "\u200b".join(wrapped(LINK, 30).split()),
        quopri.encodestring(f"Mira qué pasó: {LINK}\n".encode()).decode(),
        f"See https://example.org/?page=2 and *{LINK}*",
    ],
    ids=["prose", "signed", "tracked", "twice", "html", "invisible", "quoted-printable", "bold"],
)
def test_what_surrounds_a_link_is_passed_over(text):
    assert read(text) == GAME


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{ONE_MOVE}\n2 days ago", "“2” may be part"),
        (f"{SITE}/en/spanish?deal=1\n2 days ago", "“2” may be part"),
        (f"{LINK[:120]}\nand the rest:\n{LINK[120:]}", "may be part"),
        (LINK.replace("&moves", "&move"), "may be part"),
        (LINK.replace("&moves", "#moves"), "may be part"),
        (LINK[:120] + "…", "cut short"),
        (LINK[:120] + "...", "cut short"),
        (LINK.partition("es=")[0], "cut short"),
        (f"{LINK} or {DAILY_LINK}", "more than one"),
        (f"{LINK}&moves=AH-F", "more than one"),
        (f"{SITE}/en/freecell?deal=1", "no game called “freecell”"),
        (f"{SITE}/en/spanish?daily=2025-12-31", "no daily deal"),
        (f"{SITE}/en/spanish?daily=2026-02-30", "no daily deal"),
        (f"{SITE}/en/spanish?daily={date.today() + timedelta(3)}", "no daily deal"),
    ],
    ids=range(14),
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


def test_a_typed_link_may_have_spaces_between_its_moves():
    assert read_game(f"/en/good-measure?deal=3&moves={' '.join(map(str, GAME.moves))}") == GAME


def test_an_unfinished_game_says_how_many_moves_were_read():
    assert (
        "has 5 moves so far" in docena("review", Record(GAME.start, GAME.moves[:5], 3).link()).out
    )
