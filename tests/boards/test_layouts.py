import json
import re
from importlib.resources import files

import pytest

from docena.boards import read
from docena.locales import LANGUAGES, catalogue
from docena.rules import GAMES, NotationError, read_board
from tests.boards.cases import LABELLED, READ, REFUSED, SAMPLES, sample
from tests.boards.layouts import WRITERS, positions, written
from tests.boards.test_reading import problems

NOTATION = json.loads((files("docena.boards") / "notation.json").read_bytes())


@pytest.mark.parametrize("name", READ)
def test_a_board_is_read_as_it_was_meant(name):
    text, game, board = READ[name]
    assert str(read_board(text, game)) == board


@pytest.mark.parametrize("name", REFUSED)
def test_a_doubtful_board_gets_one_message_with_the_cause(name):
    text, game, expected = REFUSED[name]
    assert problems(text, game) == [expected or ("several-boards",)]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_reading_names_its_layout(name):
    assert read(sample(name), name.split(".")[0]).layout == SAMPLES[name]


def test_every_layout_holds_openings_and_games_under_way():
    used = set()
    for name, position, text in written(6):
        assert read(text, position.game)[:2] == (position, WRITERS[name][0]), text
        used.add(name)
    assert used == WRITERS.keys()


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [(" +", " "), ("(?m)^\t+", ""), ("(?m)[ \t;,]+$", ""), ("\t", " "), ("\n\\s*\n", "\n")],
)
def test_lost_spacing_never_gives_another_board(pattern, replacement):
    """Spaces trimmed from the left alone cannot be noticed: that is how another board lies."""

    def without_places(position):
        return sorted(str(position).splitlines())

    for _, position, text in written(6):
        squeezed = re.sub(pattern, replacement, text)
        try:
            found = read_board(squeezed, position.game)
        except NotationError:
            assert squeezed != text
        else:
            assert without_places(found) == without_places(position), squeezed


@pytest.mark.parametrize("between", [" ", " - ", ", ", ";", "\t", "    ", " | "])
def test_piles_as_lines_are_not_taken_for_columns(between):
    for position in positions(10):
        head, *piles = str(position).split("\n:")
        lines = [between.join(pile.split()) for pile in piles]
        assert read("\n".join([head, *lines, ""]), position.game)[:2] == (position, "lines")


def test_a_draw_count_chooses_the_game_only_when_none_is_named():
    assert read(LABELLED).position.game == GAMES["klondike-3"]
    assert read(LABELLED.replace("t: 3", "t: 1")).position.game == GAMES["klondike"]
    for refused in (lambda: read(LABELLED, "klondike"), lambda: read_board(LABELLED)):
        with pytest.raises(NotationError, match="other draw"):
            refused()
    with pytest.raises(NotationError, match="other draw"):
        read(LABELLED + "DrawCount: 1\n")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_layout_has_its_sentence(language):
    named = {key for key in catalogue(language).files("problems") if key.startswith("read-as.")}
    assert named == {f"read-as.{layout}" for layout in ("lines", *SAMPLES.values())}


def test_the_pages_reader_knows_every_game():
    assert NOTATION["games"] == [
        {"name": game.name, "piles": game.piles, "draw": game.draw} for game in GAMES.values()
    ]


def test_patterns_keep_to_what_python_and_safari_15_read_alike():
    unsafe = re.compile(r"\(\?<[=!]|\(\?P|(?<!\\)\\[dDwWsSbB]|[*+]\+")
    assert [name for name, source in NOTATION["patterns"].items() if unsafe.search(source)] == []
