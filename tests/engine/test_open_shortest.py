"""The open games' shortest wins, against a breadth-first search and against known wins."""

from collections import Counter
from pathlib import Path

import pytest

from builder.engine import SOURCES, compile_wasm
from builder.paths import ROOT
from docena import GAMES, Position, Search, Verdict, deal, par, read_board, solve
from docena.engine.machine import Machine
from tests.examples import board, rows_of
from tests.exhaustive import endgame, fewest_moves, small_endgame
from tests.playing import random_game
from tests.sweeps import sweep

OPEN_GAMES = ["bakers-dozen", "good-measure", "spanish"]
# The foundations of a small endgame are too even for a take-back to help. These wins have one.
TAKING_BACK = [15, 265, 531, 565, 614, 778, 786]


def shortest(position, nodes=1_000_000):
    return solve(position, None, nodes=nodes, shortest=True)


def checked_endgames(game, count):
    """Winnable endgames, each with the engine's answer and the plain search's."""
    for number in range(count):
        position = small_endgame(game, number)
        found = shortest(position)
        most_states = 2000 if game == "spanish" else 20_000  # empty piles make each state slow
        if found.moves and (fewest := fewest_moves(position, len(found.moves), most_states)):
            yield position, found, fewest


def kinds_of_extra_move(position, moves):
    away = {card for pile in position.piles for card in pile}
    aside = Counter(move.card for move in moves if not str(move).endswith("-F"))
    return {"take-back" if card not in away else min(times, 2) for card, times in aside.items()}


@pytest.mark.parametrize("game", OPEN_GAMES)
@sweep("endgames", sample=15, full=200)
def test_the_shortest_win_is_that_of_a_breadth_first_search(game, endgames):
    checked = 0
    for _, found, fewest in checked_endgames(game, endgames):
        assert (len(found.moves), found.at_least, found.is_shortest) == (fewest, fewest, True)
        checked += 1
    assert checked > endgames / 5


@pytest.fixture(scope="module", params=[64 << 20, 100_000], ids=["whole-arena", "forgetful"])
def deepening(request, tmp_path_factory):
    build = tmp_path_factory.mktemp("deepening") / "engine.wasm"
    driver = Path(__file__).with_name("deepening_alone.c")
    compile_wasm(
        [*SOURCES, driver], build, f"-I{ROOT / 'engine'}", f"-DARENA_BYTES={request.param}"
    )
    machine = Machine(build)

    def first_win(position, nodes):
        machine.position = position
        return machine.call("deepening_alone", nodes)

    return first_win


@pytest.mark.slow
def test_no_bound_cuts_off_the_shortest_win(deepening):
    """A beam mostly finds the shortest win first, and would hide a bound that is too high."""
    kinds = Counter()
    for game in OPEN_GAMES:
        for position, found, fewest in checked_endgames(game, 150):
            assert deepening(position, 1_000_000) == fewest, position
            kinds.update(kinds_of_extra_move(position, found.moves))
    for number in TAKING_BACK:
        position = endgame("bakers-dozen", number)
        moves = shortest(position).moves
        assert deepening(position, 1_000_000) == fewest_moves(position, len(moves), 20_000), number
        kinds.update(kinds_of_extra_move(position, moves))
    assert min(kinds[1], kinds[2], kinds["take-back"]) >= 5


@pytest.mark.slow
@pytest.mark.parametrize("game", OPEN_GAMES)
def test_no_bound_cuts_off_a_win_of_a_whole_game(deepening, game):
    """Too large for the plain search, but any win is a witness, and so is each of its ends."""
    decided = 0
    for number in range(1, 41):
        start = deal(game, number)
        moves = shortest(start, 300_000).moves
        for played in range(0, len(moves) - 20, 5):
            first_win = deepening(start.replay(moves[:played]), 100_000)
            assert first_win <= len(moves) - played, (number, played)
            decided += first_win > 0
    assert decided > 200


@sweep("deals", sample=10, full=100)
def test_the_bracket_holds_what_is_known_of_each_deal(deals):
    for row in rows_of("shortest/bakers-dozen.jsonl")[:deals]:
        found = shortest(read_board(row["board"]), 100_000)
        assert row["at_least"] <= found.at_least <= row["known"], row["id"]


@pytest.mark.slow
def test_par_is_short_and_mostly_proved():
    pars = [par(read_board(row["board"])) for row in rows_of("shortest/bakers-dozen.jsonl")]
    assert sum(len(found.moves) for found in pars) / len(pars) < 68.6
    assert sum(found.is_shortest for found in pars) >= 75


@pytest.mark.parametrize(("game", "number"), list(zip(OPEN_GAMES, (12, 4, 12), strict=True)))
def test_the_answer_does_not_depend_on_how_the_nodes_are_split(game, number):
    position = deal(game, number)
    search = Search(position)
    assert search.run(shorten=False).verdict is Verdict.WINNABLE
    for nodes in [1, 7, 992, 30_000, 29_000]:
        sliced = search.run(None, nodes=nodes, shortest=True)
    assert sliced == shortest(position, 60_000)
    assert not sliced.is_shortest


@pytest.mark.parametrize("game", OPEN_GAMES)
def test_more_nodes_only_narrow_the_bracket(game):
    for number in range(1, 8):
        record = random_game(game, number, 10)
        position = record.start.replay(record.moves)
        if solve(position).verdict is Verdict.LOST:
            assert shortest(position).at_least is None
            continue
        few, many = shortest(position, 20_000), shortest(position, 100_000)
        assert few.at_least <= many.at_least <= len(many.moves) <= len(few.moves)
        visited = [position.replay(many.moves[:played]) for played in range(len(many.moves))]
        assert len(set(visited)) == len(visited)


@pytest.mark.parametrize(
    ("foundations", "piles", "fewest"),
    [
        # 9D comes back onto TD, which must not be sent home from under it.
        ("J588", "7C KS, 9S TD, QS 9C 6C KD, KC, 9D, JS QD 8C KH, JD QH TS TC JC QC", 35),
        # JD comes back, and later changes hosts.
        ("69TJ", "KD TC QD, KH TH KC QS JC 9H, JD, KS 7H 8H QH QC JH", 33),
    ],
)
def test_a_bottom_card_that_is_taken_back_rides_like_any_other(foundations, piles, fewest):
    found = shortest(board(foundations, *piles.split(", ")))
    assert (len(found.moves), found.at_least) == (fewest, fewest)


def test_a_won_game_is_proved_to_need_no_moves():
    found = shortest(Position(GAMES["spanish"], ((),) * 13, (13,) * 4))
    assert (found.moves, found.at_least, found.is_shortest) == ((), 0, True)


def test_an_undecided_position_has_a_bound_and_no_claim():
    found = shortest(deal("bakers-dozen", 1), 1)
    assert (found.verdict, found.at_least, found.is_shortest) == (Verdict.UNKNOWN, 52, False)


def test_plain_solve_tries_again_when_its_first_win_has_hundreds_of_moves():
    """A first win's length is luck, which any change to the search's steps draws anew."""
    for row in rows_of("shortest/long-first-wins.jsonl"):
        position = read_board(row["board"], row["game"])
        assert len(solve(position, None, shorten=False).moves) >= 200, row["id"]
        assert len(solve(position, None).moves) < 130, row["id"]
