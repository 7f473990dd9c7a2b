"""Klondike's hints, run in Node: the adviser's moves with true reasons, unless those would lose."""

from collections import Counter
from itertools import takewhile

import pytest

from docena.analysis.judging import judge
from docena.engine import Verdict, advise, solve
from docena.rules import DRAW, Card, Move, View, deal
from tests.client.hint_claims import positions_along
from tests.client.test_coach import ask
from tests.client.test_hints import follow_hints, winnable_deals
from tests.examples import seen_mistake
from tests.sweeps import sweep

GAMES = ["klondike", "klondike-3"]


def count_draws(moves):
    return len(list(takewhile(DRAW.__eq__, moves)))


def check_draws(hint, moves, positions):
    """A run of draws is one hint, which ends at the card that it names."""
    draws = count_draws(moves)
    assert hint["kind"] in ("draws", "draws-to", "draws-for-use")
    assert hint["count"] == draws
    assert hint["turnsOver"] == any(not position.stock for position in positions[:draws])
    if hint["kind"] == "draws-to":
        assert positions[draws].waste[-1] == Card.parse(hint["card"])


def check_shift(hint, position):
    card = Card.parse(hint["card"])
    drawn = positions_along(position, [DRAW] * 18)
    assert card in (*position.stock, *position.waste)
    assert all(later.waste[-1:] != (card,) for later in drawn)


@pytest.mark.parametrize("game", GAMES)
@sweep("deals", sample=3, full=25)
def test_hints_win_and_name_only_cards_that_were_seen(game, deals):
    kinds = Counter()
    for start, hints in follow_hints(game, winnable_deals(game, deals)):
        moves = [Move.parse(hint["move"]) for hint in hints]
        positions = positions_along(start, moves)
        assert positions[-1].is_won
        unseen = set(start.stock)
        for at, (hint, position) in enumerate(zip(hints, positions, strict=False)):
            unseen -= set(position.waste)
            named = {Card.parse(hint[blank]) for blank in ("card", "guest") if blank in hint}
            assert not named & (unseen | position.face_down)
            if moves[at] == DRAW:
                # The card that comes up may prove to lose, and the solver may then draw on.
                kept = takewhile(lambda later: later.get("looked") != "now", hints[at + 1 :])
                check_draws(hint, moves[at : at + 1 + len(list(kept))], positions[at:])
            elif hint.get("kind") == "shifts-stock":
                check_shift(hint, position)
            elif hint.get("kind") == "turns-up":
                assert positions[at + 1].face_down < position.face_down
            # Only the hidden cards could tell that an early move home is safe.
            assert not hint.get("safety", "").startswith("early")
            kinds[hint.get("kind")] += 1
    assert kinds["on-the-way"] < kinds.total() / 100


@pytest.mark.parametrize("game", GAMES)
@sweep("deals", sample=3, full=20)
def test_a_hint_differs_from_the_advice_only_where_that_loses_and_then_says_so(game, deals):
    looks = 0
    for start, hints in follow_hints(game, winnable_deals(game, deals)):
        positions = positions_along(start, [hint["move"] for hint in hints])
        unseen, face_down = set(start.stock), None
        for hint, position in zip(hints, positions, strict=False):
            unseen -= set(position.waste)
            # Just after a turn-up, no earlier advice is still being followed.
            if position.face_down and position.face_down != face_down:
                advice = advise(View.of(position, unseen)).moves
                # A hint's draws may go on past the advice, which ends at the first unseen card.
                if hint.get("looked") == "now" and advice[-1] != DRAW:
                    step = advice[: count_draws(advice) + 1]
                    assert solve(position.replay(step)).verdict == Verdict.LOST
                    looks += 1
                elif "looked" not in hint:
                    assert hint["move"] == str(advice[0])
            face_down = position.face_down
    assert looks >= deals // 20  # Only the full sweep is sure to meet one.


@pytest.mark.parametrize("game", GAMES)
def test_the_page_and_python_give_the_same_advice(game):
    starts = {number: deal(game, number).play("D") for number in (1, 2, 3)}
    advices = [advise(View.of(start, start.stock)) for start in starts.values()]
    expected = [{"moves": list(map(str, one.moves)), "chance": one.chance} for one in advices]
    assert ask("advice", game, [{"start": n, "moves": ["D"]} for n in starts]) == expected


def test_the_page_and_python_judge_a_game_alike():
    record = seen_mistake()
    job = {"start": record.deal, "moves": list(map(str, record.moves))}
    [found] = ask("judgement", record.start.game.name, [job])
    chances, mistakes = judge(record)
    assert found["chances"] == list(chances)
    assert [
        (one["step"] + 1, one["kind"], one["after"], one["better"]) for one in found["mistakes"]
    ] == [(one.move, one.kind, one.after, list(map(str, one.better))) for one in mistakes]
