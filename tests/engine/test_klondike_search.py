"""What the Klondike search promises besides its verdicts, and the positions that strain it."""

import random
from itertools import accumulate, cycle
from statistics import mean

import pytest

from docena.engine.machine import Machine
from docena.engine.solver import Verdict, solve
from docena.rules import DECK, GAMES, Position, deal, read_board
from tests.playing import random_game

both_draws = pytest.mark.parametrize("game", ["klondike", "klondike-3"])
SEARCHING = 0

# These take long enough for every relaxed game to join in, so each could wrongly prune the win.
NARROW_WINS = {
    "klondike": [3, 49, 68, 210, 211, 248, 313, 331, 344, 386, 403, 441, 445, 483],
    "klondike-3": [3, 25, 49, 51, 56, 70, 95, 99, 104, 112, 133, 160, 231, 258, 313, 331],
}


def positions_along(start, moves):
    return list(accumulate(moves, Position.play, initial=start))


def search_in_slices(position, slices, nodes):
    machine = Machine()
    machine.position = position
    state = machine.call("search_start")
    for size in cycle(slices):
        if state != SEARCHING or not nodes:
            break
        state = machine.call("search_run", min(size, nodes))
        nodes -= min(size, nodes)
    return state, machine.line


@both_draws
def test_narrow_wins_are_found(game):
    for number in NARROW_WINS[game]:
        assert solve(deal(game, number), None, nodes=2_000_000).verdict is Verdict.WINNABLE, number


@both_draws
def test_every_position_on_the_way_to_a_win_is_winnable(game):
    for number in NARROW_WINS[game][:3]:
        start = deal(game, number)
        for position in positions_along(start, solve(start, None).moves)[::4]:
            assert solve(position, None, shorten=False).verdict is Verdict.WINNABLE, position


@both_draws
@pytest.mark.parametrize("nodes", [100, 30_000])
def test_slicing_changes_nothing(game, nodes):
    for number in (1, 3, 109, 211):
        position = deal(game, number)
        whole = search_in_slices(position, [nodes], nodes)
        assert search_in_slices(position, [1, 7, 300], nodes) == whole


@both_draws
@pytest.mark.parametrize("shorten", [False, True])
def test_wins_repeat_no_position(game, shorten):
    wins = 0
    for number in range(1, 21):
        record = random_game(game, number, 4 * number)
        start = record.start.replay(record.moves)
        moves = solve(start, None, shorten=shorten).moves
        assert len(set(positions_along(start, moves))) == len(moves) + 1, start
        wins += bool(moves)
    assert wins > 8


@both_draws
def test_shortening_brings_wins_near_130_moves(game):
    deals = [deal(game, number) for number in range(1, 41)]
    before = [len(solve(each, None, shorten=False).moves) for each in deals]
    after = [len(solve(each, None).moves) for each in deals]
    assert all(new <= old for new, old in zip(after, before, strict=True))
    assert mean(filter(None, after)) < 135 < mean(filter(None, before))


def test_a_shortened_win_goes_through_the_stock_once_if_that_is_enough():
    board = """Foundations: H-Q C-Q D-Q S-Q
        Talon: KS KD KC KH
        Waste:
    """
    moves = solve(read_board(board + ":\n" * 7, "klondike"), None).moves
    assert " ".join(map(str, moves)) == "D KS-F D KD-F D KC-F D KH-F"


@both_draws
def test_the_whole_deck_may_be_in_the_talon(game):
    cards = tuple(random.Random(1).sample(DECK, len(DECK)))
    position = Position(GAMES[game], ((),) * 7, stock=cards[20:], waste=cards[:20])
    assert solve(position, None, nodes=2_000_000).verdict is Verdict.WINNABLE


@both_draws
@pytest.mark.parametrize(("top_rank", "verdict"), [(1, "winnable"), (12, "lost")])
def test_the_whole_deck_may_be_in_one_pile(game, top_rank, verdict):
    pile = tuple(sorted(DECK, key=lambda card: (card.rank == top_rank, -card.rank)))
    position = Position(GAMES[game], (pile, *((),) * 6), face_down=frozenset(pile[:-1]))
    assert solve(position, None).verdict == verdict


@both_draws
def test_a_won_game_needs_no_moves(game):
    solution = solve(Position(GAMES[game], ((),) * 7, (13, 13, 13, 13)), None)
    assert (solution.verdict, solution.moves) == (Verdict.WINNABLE, ())


@pytest.mark.slow
@pytest.mark.parametrize("number", [8813, 14470])
def test_beams_win_deals_that_fill_the_arena(number):
    assert solve(deal("klondike-3", number), None, nodes=20_000_000).verdict is Verdict.WINNABLE
