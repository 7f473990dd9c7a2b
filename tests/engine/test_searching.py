"""Budgets, cancelling and resuming, and the package's front door."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import docena
from docena import GAMES, Position, Search, Verdict, deal, solve
from docena.engine.machine import Machine

SEARCHING = 0


def after_slices(position, total, size):
    machine = Machine()
    machine.position = position
    machine.call("search_start")
    for _ in range(total // size):
        state = machine.call("search_run", size)
    return state, machine.line


@pytest.mark.parametrize("game", GAMES)
def test_a_budget_gives_one_answer_however_it_is_sliced(game):
    states = set()
    for number in range(1, 25):
        for total in (70, 7000):
            whole = after_slices(deal(game, number), total, total)
            assert after_slices(deal(game, number), total, 7) == whole
            states.add(whole[0])
    assert SEARCHING in states
    assert len(states) > 1


def test_an_answer_does_not_depend_on_earlier_searches():
    positions = [deal(game, number) for number in range(1, 12) for game in GAMES]
    fresh = [Search(position).run(None, nodes=50_000) for position in positions]
    assert [solve(position, None, nodes=50_000) for position in positions] == fresh


def test_a_resumed_search_ends_as_an_unbroken_one():
    position = deal("good-measure", 2)
    search = Search(position)
    stops = 0
    while (solution := search.run(nodes=50)).verdict is Verdict.UNKNOWN:
        stops += 1
        solve(deal("spanish", stops))
    assert stops > 1
    assert solution == solve(position) == search.run()


def test_a_cancelled_search_can_be_resumed():
    search = Search(deal("bakers-dozen", 1))
    search.cancel()
    assert search.run(None).verdict is Verdict.UNKNOWN
    assert search.run(None).verdict is Verdict.WINNABLE


def test_another_thread_cancels_a_running_search(monkeypatch):
    search = Search(deal("bakers-dozen", 1))
    slices = []

    def endless_slice(*_):
        slices.append(None)
        if len(slices) == 3:
            with ThreadPoolExecutor() as pool:
                pool.submit(search.cancel).result()
        return SEARCHING

    monkeypatch.setattr(Machine, "call", endless_slice)
    assert search.run(None, nodes=1_000_000).verdict is Verdict.UNKNOWN
    assert len(slices) == 3


@pytest.mark.parametrize("limit", [{"timeout": 0}, {"nodes": 0}])
def test_no_time_or_no_nodes_is_unknown(limit):
    assert solve(deal("bakers-dozen", 1), **limit).verdict is Verdict.UNKNOWN


def test_threads_solve_side_by_side():
    positions = [deal("bakers-dozen", number) for number in range(1, 80)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, positions)) == list(map(solve, positions))


def test_an_impossible_position_is_refused():
    with pytest.raises(ValueError, match="impossible position"):
        solve(Position(GAMES["bakers-dozen"], ((),) * 13))


def test_the_rules_do_not_load_wasmtime():
    code = "import sys, docena.rules; docena.deal('spanish', 1); print('wasmtime' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_the_package_offers_what_it_lists():
    assert all(hasattr(docena, name) and name in dir(docena) for name in docena.__all__)
    assert not hasattr(docena, "Machine")
