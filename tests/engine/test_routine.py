"""Auto-play never loses a winnable game, and a finish is a win that scores best."""

import heapq
import itertools

import pytest

from docena.engine import Verdict, solve
from docena.engine.machine import Machine
from docena.rules import FOUNDATION, GAMES, Record, deal, score
from tests.engine.klondike_endgames import face_up_endgame
from tests.engine.klondike_plain import next_states, state_of
from tests.sweeps import sweep

MACHINE = Machine()


def ask(name, position):
    MACHINE.position = position
    MACHINE.call(name)
    return MACHINE.line


def positions_on_the_way_to_wins(game):
    for number in range(1, 13):
        moves = solve(deal(game, number), None, nodes=100_000).moves
        yield from Record(deal(game, number), moves).positions() if moves else ()


def foundation_moves_alone_win(position):
    while move := next((move for move in position.moves() if move.to == FOUNDATION), None):
        position = position.play(move)
    return position.is_won


@pytest.mark.parametrize("game", GAMES)
def test_a_safe_move_never_loses_a_winnable_game(game):
    verdicts = [
        solve(position.play(move), None, nodes=100_000, shorten=False).verdict
        for position in positions_on_the_way_to_wins(game)
        for move in ask("routine_safe_moves", position)
    ]
    assert verdicts.count(Verdict.WINNABLE) > 200
    assert Verdict.LOST not in verdicts


@pytest.mark.parametrize("game", ["bakers-dozen", "klondike", "klondike-3"])
def test_a_finish_wins_and_is_offered_as_soon_as_foundation_moves_do(game):
    for position in positions_on_the_way_to_wins(game):
        if finish := ask("routine_finish", position):
            assert position.replay(finish).is_won
        else:
            assert position.is_won or not foundation_moves_alone_win(position)


def points_forgone(before, after):
    """By one move: five for a card that goes straight home from the waste, 100 for turning it."""
    (_, wanted, stock, waste), (_, now_wanted, now_stock, now_waste) = before, after
    if len(now_stock) > len(stock):
        return 100
    return 5 if len(now_waste) < len(waste) and now_wanted != wanted else 0


def fewest_points_forgone(position):
    """Dijkstra's search over every move but take-backs. Ties go to the higher foundations."""
    queue, done = [(0, 0, state_of(position))], set()
    while True:
        lost, _, state = heapq.heappop(queue)
        if not any((*state[0], *state[2:])):
            return lost
        if state not in done:
            done.add(state)
            for after in next_states(state, 1, take_backs=False):
                heapq.heappush(queue, (lost + points_forgone(state, after), -sum(after[1]), after))


@sweep("endgames", sample=25, full=200)
def test_a_draw_one_finish_scores_best(endgames):
    costs = []
    for seed in range(endgames):
        position = face_up_endgame(seed)
        if len(position.stock + position.waste) > 9:
            continue
        finish = ask("routine_finish", position)
        assert position.replay(finish).is_won
        states = map(state_of, Record(position, finish).positions())
        costs.append(sum(itertools.starmap(points_forgone, itertools.pairwise(states))))
        assert costs[-1] == fewest_points_forgone(position), position
    assert min(costs) == 0 < 100 < max(costs)


def test_a_draw_one_finish_scores_no_less_than_the_solver():
    start = deal("klondike", 37)
    moves = solve(start, None, nodes=100_000).moves
    for made, position in enumerate(Record(start, moves).positions()):
        if finish := ask("routine_finish", position):
            assert score(start, moves[:made] + finish) >= score(start, moves)
