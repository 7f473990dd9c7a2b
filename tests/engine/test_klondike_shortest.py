"""The shortest Klondike win and its bound, against a plain breadth-first search."""

from itertools import pairwise

import pytest

from docena.engine.machine import Machine
from docena.engine.solver import Search, solve
from docena.rules import DECK, FOUNDATION, GAMES, Position, Record, deal, read_board
from tests.engine.klondike_endgames import endgame, tangled_endgame
from tests.engine.klondike_plain import next_states, state_of
from tests.examples import rows_of
from tests.sweeps import sweep

both_draws = pytest.mark.parametrize("game", ["klondike", "klondike-3"])
MOST_STATES = 3000


def fewest_moves(start, successors, cards_left, limit, most_states):
    """Breadth first, or None past `most_states`. A win needs a move for each card left, so a state
    is dropped once that would pass `limit`. Returns `limit + 1` if no win is that short.
    """
    layer, seen = {start}, {start}
    for moves in range(limit + 1):
        if not all(map(cards_left, layer)):
            return moves
        layer = {after for state in layer for after in successors(state)} - seen
        layer = {state for state in layer if moves + cards_left(state) < limit}
        seen |= layer
        if len(seen) > most_states:
            return None
    return limit + 1


def fewest_plain_moves(position, limit):
    return fewest_moves(
        state_of(position),
        lambda state: next_states(state, position.game.draw),
        lambda state: len(DECK) - sum(wanted // 4 for wanted in state[1]),
        limit,
        MOST_STATES,
    )


def fewest_legal_moves(position, limit, allowed=lambda position, move: True):
    return fewest_moves(
        position,
        lambda before: (before.play(move) for move in before.moves() if allowed(before, move)),
        lambda position: len(DECK) - sum(position.foundations),
        limit,
        float("inf"),
    )


def is_take_back(position, move):
    elsewhere = (*position.piles, position.waste)
    return move.card is not None and not any(move.card in cards for cards in elsewhere)


def is_crossing(position, move):
    return move.to != FOUNDATION and any(
        card == move.card and under not in position.face_down
        for pile in position.piles
        for under, card in pairwise(pile)
    )


def brackets(position):
    """The search's answers as its effort grows, from none to all that it needs."""
    search = Search(position)
    if not search.run(None, nodes=1_000_000).moves:
        return []
    return [search.run(None, nodes=nodes, shortest=True) for nodes in (0, 30, 300, 3000, None)]


@both_draws
@sweep("endgames", sample=20, full=400)
def test_the_bound_never_passes_the_minimum_and_the_search_ends_on_it(game, endgames):
    checked = detours = 0
    for seed in range(endgames):
        tangled = tangled_endgame(game, seed, (8, 10))
        position = tangled if seed % 4 else endgame(game, seed, (7, 9), 8)
        if not (answers := brackets(position)):
            continue
        assert answers[-1].is_shortest, position
        if minimum := fewest_plain_moves(position, len(answers[-1].moves)):
            assert all(one.at_least <= minimum <= len(one.moves) for one in answers), position
            checked += 1
            detours += answers[0].at_least < minimum
    assert checked > endgames / 2
    assert detours > endgames / 10


@pytest.mark.parametrize(
    ("game", "seed", "lowest", "is_needed"),
    [
        pytest.param("klondike", 41, 7, is_take_back, marks=pytest.mark.slow),
        ("klondike-3", 818, 7, is_take_back),
        ("klondike", 502, 8, is_crossing),
        ("klondike", 785, 8, is_crossing),
        ("klondike-3", 265, 8, is_crossing),
        ("klondike-3", 773, 8, is_crossing),
    ],
)
def test_a_shortest_win_may_need_a_take_back_or_a_crossing(game, seed, lowest, is_needed):
    position = tangled_endgame(game, seed, (lowest, 10))
    found = brackets(position)[-1]
    assert found.at_least == len(found.moves) == fewest_legal_moves(position, found.at_least)
    without = fewest_legal_moves(position, found.at_least, lambda *step: not is_needed(*step))
    assert without > found.at_least


@both_draws
@sweep("deals", sample=3, full=60)
def test_along_a_win_the_bound_is_within_the_moves_left_and_nothing_repeats(game, deals):
    for number in range(1, deals + 1):
        moves = solve(deal(game, number), None, nodes=200_000, shortest=True).moves
        positions = list(Record(deal(game, number), moves).positions())
        assert len(set(positions)) == len(positions)
        for made in range(0, len(moves), 7):
            found = solve(positions[made], None, nodes=20_000, shortest=True)
            assert found.at_least <= len(moves) - made, positions[made]


@both_draws
def test_piles_too_deep_for_the_table_of_landings_are_still_bounded(game):
    cards = sorted(DECK, key=lambda card: -card.rank)
    piles = [cards[place::7] for place in range(7)]
    piles[0][-2:] = piles[0][:-3:-1]
    face_down = frozenset(card for pile in piles for card in pile[:-1])
    position = Position(GAMES[game], tuple(map(tuple, piles)), face_down=face_down)
    answers = brackets(position)
    assert answers[-1].is_shortest
    assert all(one.at_least <= answers[-1].at_least for one in answers)


def after_slices(position, slices):
    machine = Machine()
    machine.position = position
    machine.call("search_start")
    machine.call("search_run", 1_000_000)
    for nodes in slices:
        machine.call("shortest_run", nodes)
    return machine


@both_draws
@pytest.mark.parametrize("total", [700, 7000, 70_000])
def test_slicing_changes_nothing(game, total):
    answers = set()
    for slices in ([total], [0, 1, total - 1], [total // 700] * 700):
        machine = after_slices(deal(game, 1), slices)
        answers.add((machine.line, machine.call("shortest_at_least")))
    assert len(answers) == 1


@both_draws
def test_it_goes_on_from_its_best_win_after_another_job_took_the_arena(game):
    machine = after_slices(deal(game, 1), [30_000])
    length, bound = len(machine.line), machine.call("shortest_at_least")
    machine.position = deal(game, 2)
    machine.call("is_dead_end")
    machine.call("shortest_run", 30_000)
    assert deal(game, 1).replay(machine.line).is_won
    assert bound <= machine.call("shortest_at_least") <= len(machine.line) <= length


@sweep("nodes", sample=100_000, full=5_000_000)
def test_wins_are_near_the_published_minimums(nodes):
    rows = rows_of("shortest/klondike.jsonl")
    moves = 0
    for row in rows:
        search = Search(read_board(row["board"], row["game"]))
        search.run(None)
        found = search.run(None, nodes=nodes, shortest=True)
        assert found.at_least <= row["minimum"] <= len(found.moves), row["id"]
        moves += len(found.moves)
    assert moves <= 1.05 * sum(row["minimum"] for row in rows)
