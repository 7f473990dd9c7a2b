import json

import pytest

from docena import Card, Verdict, read_board, solve
from docena.analysis import PUZZLE_GAMES, puzzle, puzzle_count
from docena.locales import LANGUAGES, catalogue
from tests.cli.running import docena


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_the_json_has_a_board_and_moves_that_free_its_goal(game):
    status, out, _ = docena("puzzle", game, puzzle_count(game), "--json")
    answer = json.loads(out)
    assert (status, out.count("\n")) == (0, 1)
    assert list(answer) == ["board", "goal", "moves", "level", "kind", "tempting", "chain"]
    assert (answer["chain"][0], answer["chain"][-1]) == (answer["tempting"][:2], answer["goal"])
    start = read_board(answer["board"], game)
    end = start.replay(answer["moves"])
    assert not any(Card.parse(answer["goal"]) in pile[:-1] for pile in end.piles)
    assert solve(end, None).verdict == Verdict.WINNABLE
    assert solve(start.play(answer["tempting"]), None).verdict == Verdict.LOST


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_solution_is_shown_only_when_asked_for(language):
    found = puzzle("bakers-dozen", 1)
    mistake = catalogue(language)(f"mistake.{found.kind}").lower()
    ending = catalogue(language)("why.tie.trapped-under", by="", card="").rpartition(",")[2]
    spoilers = [*map(str, found.moves), str(found.tempting), mistake, ending]
    plain = docena("puzzle", "bakers-dozen", 1, "--lang", language).out
    solved = docena("puzzle", "bakers-dozen", 1, "--solution", "--lang", language).out
    assert "--solution" in plain
    assert [spoiler for spoiler in spoilers if spoiler in plain] == []
    assert [spoiler for spoiler in spoilers if spoiler not in solved] == []


@pytest.mark.parametrize(
    ("game", "number", "reason"),
    [
        ("klondike", "1", "has no puzzles"),
        ("freecell", "1", "freecell"),
        ("spanish", "0", f"1 to {puzzle_count('spanish')}"),
        ("spanish", "100000", f"1 to {puzzle_count('spanish')}"),
        ("spanish", "one", "one"),
    ],
)
def test_bad_input_is_named(game, number, reason):
    status, out, err = docena("puzzle", game, number, "--json")
    assert (status, out) == (2, "")
    assert reason in err
