"""Auto-play never loses a winnable game, and a finish is a win."""

import pytest

from docena.engine import Verdict, solve
from docena.engine.machine import Machine
from docena.rules import FOUNDATION, GAMES, Record, deal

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


@pytest.mark.parametrize("game", ["bakers-dozen", "klondike-3"])
def test_a_finish_wins_and_is_offered_as_soon_as_foundation_moves_do(game):
    for position in positions_on_the_way_to_wins(game):
        if finish := ask("routine_finish", position):
            assert position.replay(finish).is_won
        else:
            assert position.is_won or not foundation_moves_alone_win(position)
