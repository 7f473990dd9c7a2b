"""The adviser sees only what the player has seen, stops at the next unknown card, and wins."""

import random
import statistics

import pytest

from benchmarks.advice import follow_advice
from docena import Advice, View, advise, deal, read_view
from docena.rules import DRAW, UnsupportedGameError
from tests.engine.klondike_plain import FACE_DOWN, next_states, state_of
from tests.examples import board
from tests.playing import random_game
from tests.sweeps import sweep

GAMES = ["klondike", "klondike-3"]
FEW_NODES = 20_000


@pytest.mark.parametrize("game", GAMES)
def test_the_advice_is_the_same_whatever_lies_face_down(game):
    for number in range(1, 6):
        position = list(random_game(game, number, 30).positions())[-1]
        view = View.of(position)
        other = view.imagine(random.Random(number).sample(view.unknown, len(view.unknown)))
        assert other != position
        assert advise(other, nodes=FEW_NODES) == advise(position, nodes=FEW_NODES)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("sees_stock", [True, False])
@sweep("deals", sample=3, full=40)
def test_each_advice_ends_with_the_first_move_that_shows_a_card(game, sees_stock, deals):
    for number in range(1, deals + 1):
        position = deal(game, number)
        unknown = position.face_down | set(() if sees_stock else position.stock)
        for advice, _ in follow_advice(position, sees_stock=sees_stock, nodes=FEW_NODES):
            shown = set()
            for move in advice.moves:
                assert not shown
                position = position.play(move)
                shown = unknown - position.face_down - set(position.stock)
            assert shown or (position.is_won and advice.chance == 1)
            assert 0 <= advice.chance <= 1
            unknown -= shown


@pytest.mark.parametrize(("game", "least_won"), [("klondike", 0.7), ("klondike-3", 0.48)])
@sweep("deals", sample=25, full=300)
def test_it_wins_about_as_often_as_it_says(game, least_won, deals):
    """With the least search, so that this fails if the weights no longer fit the features."""
    wins, stated = [], []
    for number in range(1, deals + 1):
        steps = list(follow_advice(deal(game, number), sees_stock=True, nodes=0))
        wins.append(bool(steps) and steps[-1][1].is_won)
        stated.append(steps[0][0].chance if steps else 0)
    margin = 1 / deals**0.5
    assert statistics.mean(wins) > least_won - margin
    assert statistics.mean(stated) == pytest.approx(statistics.mean(wins), abs=margin + 0.03)


def can_turn_up(position, most_states):
    """By a plain search over single moves. `None` if there are too many to try."""

    def face_down(state):
        return sum(code >= FACE_DOWN for pile in state[0] for code in pile)

    waiting = [state_of(position)]
    seen = set(waiting)
    while waiting and len(seen) < most_states:
        for after in set(next_states(waiting.pop(), position.game.draw)) - seen:
            if face_down(after) < len(position.face_down):
                return True
            seen.add(after)
            waiting.append(after)
    return None if waiting else False


@pytest.mark.parametrize("game", GAMES)
@sweep("games", sample=25, full=300)
def test_it_gives_up_only_if_no_moves_turn_up_a_card(game, games):
    answers = []
    for number in range(1, games + 1):
        position = list(random_game(game, number, 200).positions())[-1]
        if position.face_down and (is_possible := can_turn_up(position, 5000)) is not None:
            advice = advise(position, nodes=0)
            assert bool(advice.moves) == is_possible, number
            assert is_possible or advice.chance == 0
            answers.append(is_possible)
    assert min(answers.count(True), answers.count(False)) > games // 20


def test_with_no_unknown_card_the_answer_is_exact():
    winnable = board("JJJJ", "KH QS", game="klondike-3", stock="KC KD KS QH QC QD")
    advice = advise(winnable)
    assert (winnable.replay(advice.moves).is_won, advice.chance) == (True, 1)
    assert advise(winnable.replay(advice.moves)) == Advice((), 1)
    stock = "TD 7D JH 7S 9H JD TC 9C TS QC QS 8S TH 9D 7H KC 7C KH JC KS KD 9S 8H JS"
    lost = board("6666", "QD", "8C", "8D", "QH", game="klondike-3", stock=stock)
    assert advise(lost) == Advice((), 0)


def test_a_waste_card_that_covers_an_unknown_one_ends_the_advice():
    piles = ": KC\n: KD\n: KS\n:\n:\n:\n:\n"
    text = f"Foundations: H-T C-Q D-Q S-Q\nTalon:\nWaste: ?? ?? JH\n{piles}"
    advice = advise(read_view(text, "klondike"))
    assert advice.chance == 1
    assert list(map(str, advice.moves)) in (["JH-F"], ["D", "D"])


def test_in_draw_one_a_card_is_played_as_it_comes_up():
    """A pass through the stock costs 100 points, so no card waits for another without need."""
    position = board(
        "0000",
        " ".join(f"<{rank}{suit}>" for rank in "3456" for suit in "HCDS") + " 2H",
        " ".join(f"<{rank}{suit}>" for rank in "789TJQK" for suit in "HCDS") + " <2C> <2D> 2S",
        game="klondike",
        stock="AD AH AC AS",
    )
    moves = advise(position).moves
    assert moves.count(DRAW) <= 4
    assert str(moves[1]) == "AD-F"


def test_a_timeout_gives_the_best_answer_so_far():
    start = deal("klondike-3", 1)
    advice = advise(start, timeout=0)
    assert len(start.replay(advice.moves).face_down) == 20


def test_what_cannot_be_advised_on_is_refused():
    with pytest.raises(UnsupportedGameError, match="no hidden cards"):
        advise(deal("bakers-dozen", 1))
    with pytest.raises(TypeError, match="a View or a Position"):
        advise("klondike")
    with pytest.raises(ValueError, match="NaN"):
        advise(deal("klondike", 1), nodes=float("nan"))
