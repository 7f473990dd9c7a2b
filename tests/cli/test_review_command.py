import json
from unittest import mock

import pytest

from docena.analysis import Outcome, Review
from docena.engine import solve
from docena.rules import Record, deal
from tests.cli.running import docena
from tests.examples import bad_luck, lost_game, rows_of, seen_mistake, won_game
from tests.playing import random_game

GAME = random_game("good-measure", 3, 60)
LINK = "https://example.org/cards" + GAME.link()
DOWNLOAD = {
    "format": "docena-game",
    "version": 1,
    "game": "good-measure",
    "deal": 3,
    "moves": list(map(str, GAME.moves)),
}


def test_a_link_gets_its_losing_move_and_better_ones():
    answer = json.loads(docena("review", LINK, "--json").out)
    assert (answer["outcome"], answer["losing_move"], answer["played"]) == ("lost", 30, 60)
    out = docena("review", LINK).out
    assert "Move 30 of 60 lost the game" in out
    assert all(f" {move} " in out for move in [GAME.moves[29], *answer["ways"][0]])
    assert {way[0] for way in answer["ways"]} <= set(answer["winning_moves"])
    assert answer["why"] in " ".join(out.splitlines())
    assert (answer["chain"][0], answer["chain"][-1]) == (
        str(GAME.moves[29].card),
        answer["trapped"][0],
    )


@pytest.mark.parametrize(
    ("language", "why"),
    [
        (
            "es",
            "Con el 4 de picas tapaste el 5 de tréboles, el último 5 libre."
            " El 4 de tréboles tenía que ir sobre el 5 de tréboles. Ya no tendrá otro 5 libre."
            " Debajo del 4 de tréboles está el 5 de corazones, que ya no podrá salir.",
        ),
        (
            "en",
            "With the 4 of spades you covered the 5 of clubs, the last free 5."
            " The 4 of clubs had to go on the 5 of clubs. It will never have another free 5."
            " Under the 4 of clubs lies the 5 of hearts, which can no longer get out.",
        ),
    ],
)
def test_a_lost_game_gets_its_trapped_cards_and_the_reason(language, why):
    row = rows_of("losses.jsonl")[0]
    link = f"/es/bakers-dozen?deal={row['deal']}&moves={'.'.join(row['moves'])}"
    answer = json.loads(docena("review", LINK[:25] + link, "--json", "--lang", language).out)
    assert (answer["why"], answer["mistake"], answer["ways"]) == (why, "last-host", [["4C-13"]])
    assert answer["chain"] == ["4S", "5C", "4C", "5H"]
    assert (answer["trapped"][0], set(answer["trapped"])) == ("5H", set(row["trapped"]))


@pytest.mark.parametrize("record", [lost_game("klondike-3")[0], won_game("spanish")])
def test_klondike_and_wins_get_no_reason(record):
    answer = json.loads(docena("review", LINK[:25] + record.link(), "--json").out)
    assert (answer["trapped"], answer["chain"], answer["why"]) == ([], [], None)


def test_a_loss_with_no_proved_reason_says_so():
    with mock.patch("docena.analysis.reviewing.explain_loss", return_value=None):
        out, answer = docena("review", LINK).out, json.loads(docena("review", LINK, "--json").out)
    assert (answer["trapped"], answer["chain"], answer["why"]) == ([], [], None)
    assert "found no simple reason" in out
    assert all(f"  {move} " in out for move in answer["winning_moves"])


@pytest.mark.parametrize(
    "content",
    [
        f"<{LINK}>",
        f"{LINK[:100]}\r\n{LINK[100:200]}\r\n{LINK[200:]}\r\n",
        f"{LINK}\r\n".encode("utf-16"),
        Record(GAME.start, GAME.moves).link(),
        json.dumps(DOWNLOAD, indent=2).encode("utf-8-sig"),
        json.dumps(DOWNLOAD | {"deal": None, "board": str(GAME.start)}),
    ],
    ids=["brackets", "wrapped", "utf-16", "board", "download", "own board"],
)
def test_files_that_hold_the_same_game(content):
    answer = json.loads(docena("review", "-", "--json", stdin=content).out)
    assert (answer["losing_move"], answer["played"]) == (30, 60)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("hello", "not a link to a game"),
        (json.dumps(DOWNLOAD)[:-9], "not a whole game"),
        ('{"a":' * 9000, "not a whole game"),
        ("a" * 200_000 + "!", "not one whole link"),
        (" " * 300_000, "256 kB"),
        ({"format": "docena-backup"}, "not a whole game"),
        ({"version": 2}, "version “2”"),
        ({"game": 4}, "“game”"),
        ({"deal": None}, "“deal”"),
        ({"deal": 1.5}, "“1.5” is not a deal"),
        ({"moves": "D"}, "“moves”"),
        ({"moves": ["D"] * 5001}, "at most 5000"),
        ({"moves": ["7X-1"]}, "“7X-1” is not a move"),
        ({"moves": ["KH-F"]}, "Move 1, KH-F, is not legal"),
    ],
    ids=range(14),
)
def test_bad_files_are_explained(content, cause):
    text = content if isinstance(content, str) else json.dumps(DOWNLOAD | content)
    status, out, err = docena("review", "-", stdin=text)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_win_is_set_beside_the_solvers():
    start = deal("spanish", 1)
    moves = solve(start, None, shorten=False).moves
    out = docena("review", Record(start, moves, 1).link()).out
    assert f"Won in {len(moves)} moves.\nIt can be won in" in out
    assert "can still be won" in docena("review", Record(start, moves[:5], 1).link()).out


def test_klondike_blames_only_what_could_be_seen():
    unlucky, mistaken = bad_luck(), seen_mistake()
    out = docena("review", unlucky.link()).out
    assert "it was bad luck" in out
    assert f"With every card known, it was lost at move {len(unlucky.moves)}." in out
    answer = json.loads(docena("review", mistaken.link(), "--json").out)
    mistake = answer["mistakes"][-1]
    assert mistake["move"] == answer["losing_move"] == len(mistaken.moves)
    assert mistaken.start.replay([*mistaken.moves[:-1], *mistake["better"]])
    out = docena("review", mistaken.link()).out
    assert f"Move {mistake['move']} cut your chance from {round(100 * mistake['before'])}%" in out


@pytest.mark.parametrize(
    ("found", "english", "spanish"),
    [
        (Review(Outcome.LOST, 4, 9), "one of moves 5 to 9", "entre las jugadas 5 y 9"),
        (Review(Outcome.LOST, None, 9), "not be won after move 9", "Tras la jugada 9 ya no"),
        (Review(Outcome.UNKNOWN, 4), "could be won after move 4", "Tras la jugada 4 se podía"),
        (Review(Outcome.UNKNOWN, 0), "at the start", "Al principio"),
        (Review(Outcome.NEVER_WINNABLE, None, 0), "never", "nunca"),
    ],
)
def test_says_only_what_was_proved(found, english, spanish):
    with mock.patch("docena.cli.reviewing.review", return_value=found):
        assert english in docena("review", LINK).out
        assert spanish in docena("review", LINK, "--lang", "es").out
