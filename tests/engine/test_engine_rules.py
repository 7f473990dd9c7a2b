"""The engine's dealing and moves, held to docena.rules."""

import random

import pytest

from docena.engine.codes import GAME_CODES, MOVE_CODES, MOVES_BY_CODE
from docena.engine.machine import Machine
from docena.rules import GAMES, LAST_DEAL, Refusal, deal, score
from tests.playing import random_game

EVERY_MOVE = list(MOVES_BY_CODE.values())
REFUSALS = [None, *Refusal]


@pytest.fixture(scope="module")
def machine():
    return Machine()


@pytest.mark.parametrize("game", GAMES)
def test_deals_match(machine, game):
    chance = random.Random(1)
    for number in [1, 2**31, LAST_DEAL, *(chance.randint(1, LAST_DEAL) for _ in range(500))]:
        machine.call("rules_deal", GAME_CODES[game], number)
        assert machine.position == deal(game, number)


@pytest.mark.parametrize("game", GAMES)
def test_moves_refusals_and_scores_match(machine, game):
    chance = random.Random(2)
    for number in range(1, 4):
        record = random_game(game, number, 120)
        for position in record.positions():
            machine.position = position
            machine.call("rules_moves")
            legal = position.moves()
            assert sorted(map(str, machine.line)) == sorted(map(str, legal))
            for move in legal[:3] + chance.sample(EVERY_MOVE, 6):
                machine.position = position
                refusal = REFUSALS[machine.call("rules_play", MOVE_CODES[move])]
                assert refusal == position.why_not(move)
                assert machine.position == (position if refusal else position.play(move))
        machine.position, machine.line = record.start, record.moves
        assert machine.call("rules_score") == score(record.start, record.moves)
