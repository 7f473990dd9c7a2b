"""The page's par, its hints along par's win and its review of a win, run in Node."""

import pytest

import docena
from docena.rules import GAMES, deal
from tests.client.test_coach import ask
from tests.client.test_hints import OPEN_GAMES
from tests.examples import ENDING, STUCK, win_from, won_game
from tests.sweeps import sample


def texts(moves):
    return list(map(str, moves))


def with_take_back(start, moves):
    """The same win, two moves longer: a card comes back, and goes home again."""
    for at in range(1, len(moves)):
        for back in start.replay(moves[:at]).moves():
            if moves[at - 1].to == "F" and back.card == moves[at - 1].card:
                return at, [*moves[:at], back, moves[at - 1], *moves[at:]]
    raise AssertionError


def midway(game, moves_left):
    record = won_game(game)
    return record.start.replay(record.moves[:-moves_left])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_par_is_pythons(game):
    numbers = range(1, 5)
    for number, found in zip(
        numbers, ask("par", game, [{"start": n} for n in numbers]), strict=True
    ):
        par = docena.par(deal(game, number))
        assert (found["verdict"], len(found.get("line", ()))) == (par.verdict, len(par.moves))
        if par.moves:
            assert found["atLeast"] == par.at_least
            assert deal(game, number).replay(found["line"]).is_won


def test_only_a_legal_line_that_ends_with_every_card_home_wins():
    win = texts(win_from(ENDING))
    at, longer = with_take_back(ENDING, win_from(ENDING))
    lines = [win, texts(longer), win[:-1], texts(longer[: at + 1]), win[::-1], [], ["?"]]
    jobs = [{"start": str(ENDING), "moves": line} for line in lines]
    assert ask("wins", "bakers-dozen", jobs) == [True, True, *[False] * 5]
    assert ask("par", "bakers-dozen", [{"start": str(STUCK)}]) == [{"verdict": "lost"}]


@pytest.mark.parametrize("game", sample(OPEN_GAMES, "bakers-dozen"))
def test_hints_keep_to_par_and_still_win_when_it_comes_late(game):
    record = won_game(game)
    par = texts(docena.par(record.start).moves)
    jobs = [{"start": record.deal, "par": par, "parAfter": after} for after in (0, 1, 5)]
    from_the_start, *late = ([hint["move"] for hint in hints] for hints in ask("hints", game, jobs))
    assert len(from_the_start) <= len(par)
    assert set(from_the_start) <= set(par)
    assert all(record.start.replay(moves).is_won for moves in (from_the_start, *late))


@pytest.mark.parametrize("game", sample(GAMES, "good-measure"))
def test_every_detour_is_backed_by_a_real_shorter_win(game):
    start = midway(game, 50)
    at, moves = with_take_back(start, win_from(start))
    par = docena.par(start).moves
    [found] = ask(
        "detours", game, [{"start": str(start), "moves": texts(moves), "par": texts(par)}]
    )
    total = len(moves)
    for detour in reversed(found):
        step, way = detour["step"], detour["way"]
        assert start.replay([*moves[:step], *way]).is_won
        assert way[0] != str(moves[step])
        total -= detour["cost"]
        assert step + len(way) == total
    assert total <= len(par)
    assert at in [detour["step"] for detour in found]
