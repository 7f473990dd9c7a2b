"""The page's hints, run in Node: they win, their goals come soon, and their reasons are true."""

import random
from collections import Counter
from functools import cache
from itertools import count, islice, pairwise

import pytest

from docena.analysis import way_to_free
from docena.engine import Verdict, solve
from docena.rules import GAMES, Card, Move, deal
from tests.client.hint_claims import (
    SOON,
    Claim,
    check_goals,
    check_reasons,
    is_free,
    positions_along,
)
from tests.client.test_coach import ask
from tests.examples import win_from
from tests.sweeps import sample, sweep

OPEN_GAMES = [name for name, game in GAMES.items() if not game.draw]


@cache
def winnable_deals(game, how_many):
    def is_winnable(number):
        found = solve(deal(game, number), None, nodes=200_000, shorten=False)
        return found.verdict == Verdict.WINNABLE

    return list(islice(filter(is_winnable, count(1)), how_many))


def follow_hints(game, numbers, options=lambda _: {}):
    """Each deal, with the hints that were given in it."""
    jobs = [{"start": number, **options(number)} for number in numbers]
    return zip((deal(game, number) for number in numbers), ask("hints", game, jobs), strict=True)


@pytest.mark.parametrize("game", OPEN_GAMES)
@sweep("deals", sample=15, full=200)
def test_hints_alone_win_with_true_reasons_and_near_goals(game, deals):
    kinds, moves_aside = Counter(), []
    for start, hints in follow_hints(game, winnable_deals(game, deals)):
        check_reasons(start, hints)
        check_goals(start, hints)
        kinds.update(hint.get("kind") for hint in hints)
        moves_aside += [hint for hint in hints if not hint["move"].endswith("F")]
    assert kinds["on-the-way"] < kinds.total() / 100
    with_goal = sum("goal" in hint for hint in moves_aside) / len(moves_aside)
    assert with_goal > 0.98


def test_a_card_that_could_already_take_a_guest_is_not_said_to_receive_it():
    [(start, hints)] = follow_hints("bakers-dozen", [222])
    check_reasons(start, hints)
    assert "receives" not in {hint.get("kind") for hint in hints}


@pytest.mark.parametrize("game", sample(GAMES, "spanish", "klondike-3"))
@sweep("deals", sample=3, full=60)
def test_the_reasons_of_a_solution_are_true_without_goals(game, deals):
    starts = [deal(game, number) for number in winnable_deals(game, deals)]
    jobs = [{"start": str(start), "moves": list(map(str, win_from(start)))} for start in starts]
    for start, reasons in zip(starts, ask("reasons", game, jobs), strict=True):
        check_reasons(start, reasons)


def turns_of(start, hints):
    """For each hint, the positions that the player's answer to it went through."""
    turns = []
    for hint in hints:
        turns.append(positions_along(turns[-1][-1] if turns else start, hint["played"]))
    assert turns[-1][-1].is_won
    return turns


@pytest.mark.parametrize("game", sample(OPEN_GAMES, "bakers-dozen"))
@pytest.mark.parametrize("auto_play", [False, True])
@sweep("deals", sample=5, full=60)
def test_a_goal_outlasts_auto_play_and_moves_of_the_players_own(game, auto_play, deals):
    def options(number):
        chance = random.Random(number)
        strays = {turn: chance.randrange(99) for turn in chance.sample(range(50), 8)}
        return {"autoPlay": auto_play, "strays": strays}

    fates = Counter()
    for start, hints in follow_hints(game, winnable_deals(game, deals), options):
        followed = 0
        for (hint, following), turn in zip(pairwise(hints), turns_of(start, hints), strict=False):
            has_strayed = hint["played"][0] != hint["move"]
            if "goal" not in hint or any(is_free(at, Card.parse(hint["goal"])) for at in turn):
                followed = 0
                continue
            is_kept = following.get("goal") == hint["goal"]
            fates[has_strayed, is_kept] += 1
            followed = 0 if has_strayed else followed + 1
            assert followed < SOON
    assert fates[False, False] == 0
    assert fates[True, True] > 3 * fates[True, False]


@pytest.mark.parametrize("game", sample(OPEN_GAMES, "good-measure"))
@sweep("deals", sample=4, full=60)
def test_hints_work_towards_the_scenes_own_goal_and_then_win(game, deals):
    def buried(number):
        return deal(game, number).piles[number % 10][-3]

    numbers = winnable_deals(game, deals)
    games = follow_hints(game, numbers, lambda number: {"fixedGoal": str(buried(number))})
    for number, (start, hints) in zip(numbers, games, strict=True):
        goal, moves = buried(number), [hint["move"] for hint in hints]
        positions = positions_along(start, moves)
        took = next(at for at, position in enumerate(positions) if is_free(position, goal))
        assert {hint.get("goal") for hint in hints[:took]} == {str(goal)}
        assert took <= len(way_to_free(start, goal) or moves)
        assert positions[-1].is_won
        for at in range(took):
            Claim(hints[at], list(map(Move.parse, moves[at:])), positions[at:]).check()
