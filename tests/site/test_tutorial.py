"""Each step of the tutorial shows the rule that it names."""

import re

import pytest

from docena import solve
from docena.locales import LANGUAGES, catalogue
from docena.rules import DRAW, FOUNDATION, GAMES, Move, Refusal, read_board
from docena.rules.scoring import TURN_WASTE_OVER
from docena.site.lesson import lesson
from tests.lessons import lessons

OPEN = [name for name, game in GAMES.items() if not game.draw]
WITH_STOCK = [name for name, game in GAMES.items() if game.draw]
TRIALS = {
    "one-card": Refusal.COVERED,
    "fill-none": Refusal.STAYS_EMPTY,
    "under-waste": Refusal.COVERED,
}
CHOICES = ("choose", "take-back-and-choose")


def host(position, move):
    return position.piles[move.to - 1][-1]


def pile_of(position, card):
    return next(pile for pile in position.piles if card in pile)


def pile_moves(position, card):
    return [move for move in position.moves() if move.card == card and move.to != FOUNDATION]


@pytest.mark.parametrize("game", GAMES)
def test_only_the_trials_are_refused_and_every_choice_leads_to_a_win(game):
    board = lesson(game)["board"]
    positions = [read_board(board, game)]
    assert str(positions[0]) == board
    for name, text in lesson(game)["steps"]:
        move = Move.parse(text)
        assert {position.why_not(move) for position in positions} == {TRIALS.get(name)}, name
        if name in TRIALS:
            continue
        if move == DRAW or move.to == FOUNDATION:
            positions = [position.play(move) for position in positions]
            continue
        after = [one.play(way) for one in positions for way in pile_moves(one, move.card)]
        assert len(after) == len(positions) * (2 if name in CHOICES else 1), name
        positions = after
    assert len(positions) == 2
    assert all(position.replay(solve(position).moves).is_won for position in positions)


@pytest.mark.parametrize("game", GAMES)
def test_a_foundation_begins_with_its_ace_goes_on_by_suit_and_gives_a_card_back(game):
    steps = lessons(game)
    ace, two = (move.card for _, move, _ in steps.values() if move.card and move.to == FOUNDATION)
    assert (steps["home"][1].card, ace.rank, two.rank, two.suit) == (ace, 1, 2, ace.suit)
    before, move, after = next(step for name, step in steps.items() if "take-back" in name)
    assert (move.card, sum(after.foundations)) == (two, sum(before.foundations) - 1)


@pytest.mark.parametrize("game", GAMES)
def test_the_empty_pile_shows_what_this_game_puts_there(game):
    before, move, _ = lessons(game)[f"fill-{GAMES[game].fill}"]
    assert before.piles[move.to - 1] == ()
    assert (move.card.rank == 13) == (GAMES[game].fill == "king")


@pytest.mark.parametrize("game", OPEN)
def test_building_is_shown_on_another_suit_and_on_either_colour(game):
    before, move, _ = lessons(game)["build"]
    assert host(before, move).is_red != move.card.is_red
    before, move, _ = lessons(game)["choose"]
    assert {host(before, way).is_red for way in pile_moves(before, move.card)} == {True, False}


@pytest.mark.parametrize("game", GAMES)
def test_the_run_is_one_that_klondike_would_move(game):
    before, move, after = lessons(game)["run" if GAMES[game].runs else "one-card"]
    *_, beneath, eight, seven = pile_of(before, move.card)
    nine = host(before, move)
    assert (eight, nine.rank, eight.rank, seven.rank) == (move.card, 9, 8, 7)
    assert nine.is_red == seven.is_red != eight.is_red
    if GAMES[game].runs:
        assert pile_of(after, nine)[-2:] == (eight, seven)
        assert before.face_down - after.face_down == {beneath}


@pytest.mark.parametrize("game", WITH_STOCK)
def test_the_stock_is_drawn_played_from_the_top_and_turned_over(game):
    steps, draws_one = lessons(game), GAMES[game].draw == 1
    before, _, after = steps["draw" if draws_one else "draw-three"]
    assert len(after.waste) - len(before.waste) == GAMES[game].draw
    before, move, _ = steps["waste" if draws_one else "top-of-waste"]
    assert before.waste[-1] == move.card
    before, _, after = steps["turn-over-at-a-cost" if draws_one else "turn-over"]
    assert (before.stock, after.stock, after.waste) == ((), before.waste, ())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "costs"), [("klondike", [TURN_WASTE_OVER]), ("klondike-3", [])])
def test_turning_the_waste_over_names_its_cost_where_it_has_one(game, costs, language):
    name = next(name for name in lessons(game) if name.startswith("turn-over"))
    said = catalogue(language)(f"tutorial.{name}")
    assert list(map(int, re.findall(r"\d+", said))) == costs


def test_the_card_under_the_waste_is_refused_only_for_lying_there():
    steps = lessons("klondike-3")
    before, move, _ = steps["under-waste"]
    assert before.waste[-2] == move.card
    assert move in steps["top-of-waste"][2].moves()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_step_is_short_enough_for_the_strip(game, language):
    sentences, lead = catalogue(language).sentences, ""
    for name, _ in lesson(game)["steps"]:
        assert len(lead + re.sub(r"\{\w+\}", "the 10H", sentences[f"tutorial.{name}"])) <= 105
        lead = sentences["tutorial.refused"] + " " if name in TRIALS else ""
