"""Every claim of a reason, checked against the rules and against plain searches."""

from collections import Counter
from itertools import islice

import pytest

from benchmarks import why as benchmark
from docena import Card, IllegalMoveError, Move, Verdict, deal, solve
from docena.analysis import explain_loss, trapped_cards, way_to_free
from docena.engine.causes import CAUSES
from docena.rules import UnsupportedGameError
from tests.analysis.chain_claims import Claims, is_free
from tests.examples import ENDING, STUCK, board, losses
from tests.exhaustive import endgame, never_uncovered
from tests.sweeps import sweep

OPEN_GAMES = ["bakers-dozen", "spanish", "good-measure"]


def is_winnable(position):
    return solve(position, None, shorten=False).verdict == Verdict.WINNABLE


def frees(position, moves, card):
    try:
        end = position.replay(moves)
    except IllegalMoveError:
        return False
    return is_free(end, card) and is_winnable(end)


def check(before, move, why):
    Claims(before, move, why).check()
    assert [len(way) for way in why.ways] == sorted(map(len, why.ways))
    assert len({way[0].card for way in why.ways}) == len(why.ways)
    for way in why.ways:
        assert frees(before, way, why.card)
        assert not is_free(before.replay(way[:-1]), why.card)
        assert not frees(before, way[1:], why.card)


@sweep("every", sample=6, full=1)
def test_nineteen_losses_in_twenty_get_a_whole_chain_and_no_link_is_false(every):
    cases, explained, compared = losses()[::every], 0, 0
    for row, before, move in cases:
        if why := explain_loss(before, move):
            check(before, move, why)
            explained += 1
        if why and row["trapped"]:
            assert set(map(str, why.trapped)) == set(row["trapped"])
            compared += 1
    assert explained >= 0.95 * len(cases)
    assert compared >= 0.7 * len(cases)


@sweep("count", sample=12, full=80)
@pytest.mark.parametrize("game", OPEN_GAMES)
def test_a_careless_players_losses_get_true_reasons(game, count):
    causes = Counter()
    for before, move in islice(benchmark.losses(game, benchmark.careless), count):
        if why := explain_loss(before, move):
            check(before, move, why)
            assert never_uncovered(before.play(move), 1000) in (None, set(why.trapped))
            causes[why.cause] += 1
    assert causes.total() >= 0.9 * count
    assert set(causes) <= set(CAUSES)


@sweep("count", sample=60, full=500)
@pytest.mark.parametrize("game", OPEN_GAMES)
def test_the_trapped_cards_of_endgames_are_those_of_a_plain_search(game, count):
    positions = (endgame(game, number) for number in range(count))
    pairs = [(trapped_cards(position), never_uncovered(position, 1000)) for position in positions]
    assert sum(bool(plain) for _, plain in pairs) >= count / 20
    assert all(found == plain for found, plain in pairs if plain is not None)


def test_no_shorter_way_frees_the_card():
    def has_way(position, card, moves):
        if is_free(position, card):
            return is_winnable(position)
        return moves and any(has_way(position.play(m), card, moves - 1) for m in position.moves())

    whys = [(before, explain_loss(before, move)) for _, before, move in losses()[:40]]
    short = [(before, why) for before, why in whys if why and 2 <= len(why.moves) <= 3]
    assert len(short) >= 10
    for before, why in short:
        assert not has_way(before, why.card, len(why.moves) - 1)
        assert len(way_to_free(before, why.card)) == len(why.moves)


def test_a_harmless_shuffle_is_no_alternative():
    start = board("9999", "KH TD QH", "KC TH QC", "KD TS JH JS", "KS QS QD TC JD JC")
    before = start.play("JS-1")
    why = explain_loss(before, "JC-2")
    assert is_winnable(before.play("JS-2"))
    assert (why.kind, str(why.card), [list(map(str, way)) for way in why.ways]) == (
        "last-host",
        "TS",
        [["JH-2"]],
    )


def test_the_reason_is_about_the_card_asked_for_if_that_is_trapped():
    _, before, move = losses()[0]
    chosen, other = explain_loss(before, move), Card.parse("JD")
    why = explain_loss(before, move, about=other)
    assert why.card == other != chosen.card
    check(before, move, why)
    assert explain_loss(before, move, about=move.card) == chosen


def test_the_chain_ends_at_whichever_trapped_card_is_asked_for():
    asked = 0
    for _, before, move in losses()[:12]:
        trapped = sorted(trapped_cards(before.play(move)))
        for card in [card for card in trapped if not is_free(before, card)][::9]:
            why = explain_loss(before, move, about=card)
            Claims(before, move, why).check()
            assert why.chain[-1] == card
            asked += 1
    assert asked > 20


def test_a_host_that_lay_under_the_covered_one_is_buried_and_was_not_the_last_free_one():
    piles = (
        "KC KH 4S 9D, 5H JS AC AH, 4H 5S 8D 6D, KS JD TH TD, 6H 6C JH, 4D 4C AS 5C, KD 6S 3D 3S,"
    )
    piles += "2C 3H 8S 9H, 5D 2H 2S QC, JC 8C 7H 7D, TS 9S 3C TC 9C, 7C 7S 8H QS, 2D AD QH QD"
    before, move = board("0000", *piles.split(",")), Move.parse("9D-4")
    why = explain_loss(before, move, about=Card.parse("3H"))
    check(before, move, why)
    assert (why.kind, " ".join(map(str, why.chain))) == ("burying", "9D TH 9H 3H")


def test_a_move_that_loses_nothing_has_no_reason():
    assert {explain_loss(ENDING, move) for move in ENDING.moves()} == {None}
    assert trapped_cards(ENDING) == frozenset()
    already_lost = board("9TJJ", "JH QH KH TH", "JC QC KC", "QD KD", "QS KS")
    assert explain_loss(already_lost, "TH-F") is None


def test_a_way_needs_a_position_that_can_be_won():
    assert way_to_free(STUCK, Card.parse("QD")) is None
    assert way_to_free(ENDING, Card.parse("JH")) == ()


def test_bad_input_is_refused():
    with pytest.raises(UnsupportedGameError):
        trapped_cards(deal("klondike", 1))
    with pytest.raises(IllegalMoveError):
        explain_loss(ENDING, "KH-F")
    with pytest.raises(TypeError, match="a Card"):
        way_to_free(ENDING, 7)
