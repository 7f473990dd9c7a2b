"""Rules that no search supports are refused, and never answered as some other game."""

import shutil
from collections import Counter
from dataclasses import fields, replace
from datetime import date
from itertools import product

import pytest

from builder.engine import compile_wasm
from builder.paths import ROOT
from docena import GAMES, Search, Verdict, deal, solve
from docena.analysis import daily_deal, grade, published_survey, review, starter_deals
from docena.engine.codes import unpack_rules
from docena.engine.machine import Machine
from docena.rules import Game, Record, UnsupportedGameError
from docena.rules.games import FILLS
from tests.engine.builds import solving_with
from tests.exhaustive import can_be_won, endgame

REFILLING = replace(GAMES["good-measure"], fill="any")
RULES = [
    Game("", piles, fill, 0, colours, runs, draw)
    for piles, fill, colours, runs, draw in product(
        (7, 8, 10, 13), FILLS, (False, True), (False, True), range(4)
    )
    if piles <= 8 or not draw  # or the deck is too small to deal
]


def is_refused(game):
    # A won position is a valid one under any rules.
    won = replace(deal("spanish", 1), game=game, piles=((),) * game.piles, foundations=(13,) * 4)
    try:
        return solve(won).verdict is not Verdict.WINNABLE
    except UnsupportedGameError:
        return True


def test_the_engine_lists_the_games_that_python_does():
    machine = Machine()
    codes = range(machine.call("rules_game_count"))
    rows = [unpack_rules(machine.call("rules_of_game", code)) for code in codes]
    assert rows == [replace(game, name="") for game in GAMES.values()]


def test_every_field_of_a_game_has_been_thought_of():
    """A new one belongs in each search's `supports`, in `rules_of_game`, and in RULES above."""
    known = ["name", "piles", "fill", "aces_home", "alternate_colours", "runs", "draw"]
    assert [field.name for field in fields(Game)] == known


def test_only_the_rules_of_listed_games_are_searched():
    listed = {replace(game, name="", aces_home=0) for game in GAMES.values()}
    assert {game for game in RULES if not is_refused(game)} == listed


@pytest.mark.parametrize("ask", [solve, Search, grade, lambda start: review(Record(start))])
def test_a_changed_game_is_not_answered_as_its_namesake(ask):
    with pytest.raises(UnsupportedGameError, match="fill='any'"):
        ask(deal(REFILLING, 10))


@pytest.mark.parametrize(
    "ask",
    [
        starter_deals,
        published_survey,
        lambda game: daily_deal(game, date(2026, 1, 1)),
        lambda game: Record(deal(game, 1), (), 1).link(),
    ],
)
def test_a_changed_game_does_not_get_its_namesakes_data(ask):
    with pytest.raises(UnsupportedGameError, match="not one of the games"):
        ask(REFILLING)


def test_a_game_is_known_by_its_rules_of_play():
    as_spanish = replace(GAMES["bakers-dozen"], fill="any")
    assert solve(deal(as_spanish, 1)) == solve(deal("spanish", 1))
    with_aces_home = deal(Game("mine", aces_home=4), 1)
    assert solve(with_aces_home) == solve(replace(with_aces_home, game=GAMES["bakers-dozen"]))


def test_a_spare_pile_is_not_taken_for_the_stock():
    start = deal("klondike", 1)
    with pytest.raises(ValueError, match="has 7 piles"):
        solve(replace(start, piles=(*start.piles, start.stock), stock=()))


@pytest.fixture(scope="module")
def build_with_every_row(tmp_path_factory):
    folder = shutil.copytree(ROOT / "engine", tmp_path_factory.mktemp("rows") / "engine")
    rows = "".join(
        f"{{{g.piles}, FILL_{g.fill.upper()}, 0, {g.alternate_colours:d}, {g.runs:d}, {g.draw}}},"
        for g in RULES
    )
    rules = folder / "rules.c"
    rules.write_text(rules.read_text().replace("GAMES[] = {", "GAMES[] = {" + rows))
    compile_wasm(folder.rglob("*.c"), folder / "engine.wasm")
    return folder / "engine.wasm"


@pytest.mark.slow
def test_a_new_row_is_searched_only_if_a_search_supports_it(build_with_every_row):
    supported = {Game("", piles, fill) for piles in (7, 8, 10, 13) for fill in ("none", "any")}
    supported |= {replace(GAMES[name], name="") for name in ("klondike", "klondike-3")}
    with solving_with(build_with_every_row) as machine:
        assert machine.call("rules_game_count") == len(RULES) + len(GAMES)
        assert {game for game in RULES if not is_refused(game)} == supported


@pytest.mark.slow
@pytest.mark.parametrize("piles", [7, 10])
def test_the_open_search_is_right_with_other_numbers_of_piles(build_with_every_row, piles):
    found = Counter()
    with solving_with(build_with_every_row):
        assert solve(deal(REFILLING, 10)).verdict is Verdict.WINNABLE
        for number in range(600):
            position = endgame(Game("few", piles, "any"), number)
            verdict = solve(position, None, nodes=1_000_000).verdict
            plain = can_be_won(position, 1000) if verdict is Verdict.LOST else None
            assert not plain, position
            found[verdict, plain] += 1
    assert min(found[Verdict.WINNABLE, None], found[Verdict.LOST, False]) > 10
