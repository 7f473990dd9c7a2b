import random
import re

import pytest

from docena.boards.decoding import decode
from docena.boards.pasted import read_pasted
from docena.engine.machine import Machine
from docena.locales import LANGUAGES, catalogue
from docena.rules import GAMES, NotationError, deal, read_board
from tests.boards.pasting import (
    BOARDS,
    CLEAN,
    KLONDIKE,
    PLAIN,
    SPELLINGS_OF_CLEAN,
    damaged_boards,
    midgames,
)

GOOD_FILES = sorted(path.name for path in BOARDS.glob("*.txt") if not path.name.startswith("bad"))


def problems(text, game="bakers-dozen"):
    with pytest.raises(NotationError) as refusal:
        read_board(text, game)
    return [(code, *details.values()) for code, details in refusal.value.problems]


@pytest.mark.parametrize("name", GOOD_FILES)
def test_sample_files_hold_the_clean_board(name):
    assert str(read_board((BOARDS / name).read_bytes())) == CLEAN


@pytest.mark.parametrize("kind", SPELLINGS_OF_CLEAN)
def test_other_spellings_hold_the_clean_board(kind):
    assert str(read_board(SPELLINGS_OF_CLEAN[kind])) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(encoding):
    text = "Partida de Begoña\r\n" + SPELLINGS_OF_CLEAN["Spanish words"]
    assert str(read_board(text.encode(encoding))) == CLEAN
    for words in ("ñoño\ntío feo\n*bobo*", "ñoño", "año\r\npingüino\r\n", ""):
        assert decode(words.encode(encoding)) == words


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("bad-duplicate", [("doubled-card", "9S", 3, 6), ("missing-card", "6C")]),
        ("bad-card", [("bad-card", 6, "14X")]),
        ("bad-pile-missing", [("pile-count", 12, 13), ("missing-cards", "3H, 3D, JH, QS")]),
    ],
)
def test_bad_sample_files(name, expected):
    assert problems((BOARDS / f"{name}.txt").read_bytes()) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ("bad-board",)),
        ("hello, world", ("bad-board",)),
        (PLAIN.replace("9S", "9P"), ("mixed-suits", "5S", 1, "9P", 3)),
        (PLAIN.replace("TH", "5S"), ("doubled-in-line", "5S", 1)),
        (PLAIN.replace("9S", "<9S>"), ("all-face-up", 3, "9S")),
        (CLEAN.replace("H-0", "H-A"), ("doubled-card", "AH", 1, 2)),
        (CLEAN.replace("H-0", "H-0 X9"), ("bad-foundation", 1, "X9")),
        ("Freecells: AH\n" + PLAIN.replace(" AH", ""), ("no-cells", 1, "AH")),
        (PLAIN.replace(" AH", ""), ("missing-card", "AH")),
        (PLAIN.replace("AH\n", "AH ") + "\n", ("empty-piles", 12, 13)),
        (KLONDIKE, ("no-stock", 2, "klondike, klondike-3")),
        (str(deal("good-measure", 1)), ("empty-piles", 10, 13, "good-measure")),
        (PLAIN + " " * 65536, ("too-large", 64)),
        (PLAIN + "♠" * 22000, ("too-large", 64)),
        (b"\xff" * 65537, ("too-large", 64)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_refusal_names_its_cause(text, expected):
    assert problems(text)[0] == expected


def test_a_missing_card_is_named_in_the_boards_own_suits():
    spanish = (BOARDS / "spanish-suit-letters.txt").read_text()
    assert problems(spanish.replace("10C ", "")) == [("missing-card", "10C")]
    assert problems(SPELLINGS_OF_CLEAN["symbol first"].replace("♣6", "")) == [
        ("missing-card", "6♣")
    ]


@pytest.mark.parametrize(
    ("pile", "expected"),
    [
        ("<5H> <QS> <4D>", ("face-down-on-top", 6, "4D")),
        ("5H <QS> 4D", ("face-down-on-face-up", 6, "QS", "5H")),
        ("<5H> QS 4D", ("not-a-run", 6, "4D", "QS")),
        ("<QS> 5H 4D", ("not-a-run", 6, "4D", "5H")),
    ],
)
def test_impossible_klondike_piles(pile, expected):
    assert problems(KLONDIKE.replace("<5H> <QS> 4D", pile), "klondike") == [expected]


@pytest.mark.parametrize(
    "text",
    [
        KLONDIKE.partition("\n")[2].replace("Waste:\n", "").replace("\n: ", "\n"),
        KLONDIKE.replace("<", "").replace(">", "").partition("\n")[2],
        KLONDIKE.replace("> <", " "),
        KLONDIKE.replace("Talon", "Mazo").replace("Waste:", "Descarte: vacío"),
        KLONDIKE.replace("Talon: 3S JD", "Stock: <3S> <JD>"),
    ],
)
def test_klondike_spellings(text):
    assert read_board(text, "klondike") == deal("klondike", 1)


def test_in_the_canonical_form_only_brackets_turn_a_card_face_down():
    bare = KLONDIKE.replace("<", "").replace(">", "")
    assert {code for code, *_ in problems(bare, "klondike")} == {"not-a-run"}


@pytest.mark.parametrize("board", [None, 7, ["AH"], BOARDS])
def test_a_board_is_text_or_bytes(board):
    with pytest.raises(TypeError, match="a board is str or bytes"):
        read_board(board)


def test_good_measure_needs_no_line_for_its_two_aces():
    position = deal("good-measure", 1)
    assert read_board(str(position).partition("\n")[2], "good-measure") == position


def test_foundations_as_pysolfc_and_people_write_them():
    position = deal("good-measure", 1)
    piles = str(position).partition("\n")[2]
    one, other = (suit for suit, rank in zip("HCDS", position.foundations, strict=True) if rank)
    for form in ("Founds: {}-A {}-A", "Bases: A{}, A{}", "foundations {}:1 {}=1"):
        assert read_board(form.format(one, other) + "\n" + piles, "good-measure") == position


def test_both_paths_read_games_under_way_also_with_blank_lines_for_empty_piles():
    with_gaps = 0
    for position in midgames(15):
        text = str(position)
        assert read_board(text, position.game) == read_pasted(text, position.game)[0] == position
        assert read_board(re.sub("(?m)^: ?", "", text), position.game) == position
        with_gaps += ":\n:" in text
    assert with_gaps > 10


def test_a_damaged_board_is_explained_or_is_one_that_the_engine_accepts():
    machine = Machine()
    accepted = 0
    for text, game in damaged_boards(1500):
        try:
            position = read_board(text, game)
        except NotationError as error:
            found = error.problems
        else:
            accepted += 1
            machine.position = position
            machine.call("rules_moves")
            assert machine.position == position == read_pasted(text, GAMES[game])[0]
            continue
        assert found
        for language in LANGUAGES:
            assert all(catalogue(language)(f"problem.{code}", **blanks) for code, blanks in found)
    assert 300 < accepted < 1200


def test_random_bytes_are_refused():
    chance = random.Random(1)
    for size in range(300):
        assert problems(chance.randbytes(size * 3))
