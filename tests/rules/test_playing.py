"""The rules, by example and as seeded properties."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from docena.rules import (
    DECK,
    GAMES,
    LAST_DEAL,
    SUITS,
    IllegalMoveError,
    Move,
    NotationError,
    Record,
    Refusal,
    deal,
    read_board,
    score,
)
from tests.examples import ENDING, board
from tests.playing import random_game

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
games, numbers = st.sampled_from(list(GAMES)), st.integers(1, LAST_DEAL)

KLONDIKE = board(
    "TTTT", "<JD> QS JH", "KH", "QD", game="klondike", stock="JC QH QC KC KD", waste="KS JS"
)


@seeded
@given(games, numbers)
def test_play_keeps_every_card_and_its_text_round_trips(game, number):
    record = random_game(game, number, 30)
    for position in record.positions():
        home = [c for c in DECK if c.rank <= position.foundations[SUITS.index(c.suit)]]
        laid = [c for pile in (*position.piles, position.stock, position.waste) for c in pile]
        assert sorted(home + laid) == sorted(DECK)
        assert read_board(str(position), game) == position
    assert Record.from_link(record.link()) == record


@seeded
@given(st.sampled_from(["bakers-dozen", "good-measure"]), numbers)
def test_kings_lie_under_every_other_card(game, number):
    position = deal(game, number)
    assert sum(position.foundations) == GAMES[game].aces_home
    for pile in position.piles:
        is_king = [card.rank == 13 for card in pile]
        assert is_king == sorted(is_king, reverse=True)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (ENDING, "JS-1", Refusal.COVERED),
        (ENDING, "9H-1", Refusal.COVERED),
        (ENDING, "JH-6", Refusal.STAYS_EMPTY),
        (ENDING, "JH-3", Refusal.WRONG_RANK),
        (ENDING, "JH-5", Refusal.ALREADY_THERE),
        (ENDING, "JD-F", Refusal.OUT_OF_TURN),
        (ENDING, "D", Refusal.NOTHING_TO_DRAW),
        (KLONDIKE, "JD-F", Refusal.FACE_DOWN),
        (KLONDIKE, "JH-3", Refusal.WRONG_COLOUR),
        (KLONDIKE, "QS-4", Refusal.KINGS_ONLY),
        (KLONDIKE, "KH-8", Refusal.NO_SUCH_PILE),
    ],
)
def test_an_illegal_move_gives_its_reason(position, move, reason):
    with pytest.raises(IllegalMoveError) as raised:
        position.play(move)
    assert (raised.value.reason, raised.value.number) == (reason, 1)


@pytest.mark.parametrize("text", ["", "7H", "7H-14", "7H-0", "1H-2", "7H-F-F"])
def test_a_malformed_move_is_another_error(text):
    with pytest.raises(NotationError, match="not a move"):
        Move.parse(text)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1, 1.0, True])
def test_deals_have_bounds(number):
    with pytest.raises(NotationError, match="bad deal"):
        deal("spanish", number)


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        (["JS-3"], 5),
        (["JS-F", "JH-F"], 20),
        (["QS-2"], 5),
        (["JS-F", "JH-F", "JS-3"], 5),
        (["JS-F", *"DDDDD"], 10),
        (["JS-F", *"DDDDDD"], 0),
    ],
)
def test_the_standard_score(moves, points):
    assert score(KLONDIKE, moves) == points


@pytest.mark.parametrize("opening", [[], ["JS-F"], ["QS-2"]])
def test_taking_a_card_back_and_returning_it_never_gains(opening):
    """Points cannot be farmed from a foundation, even at a score too low to pay the penalty."""
    assert score(KLONDIKE, [*opening, "TC-2" if "QS-2" in opening else "TC-1", "TC-F"]) <= score(
        KLONDIKE, opening
    )
