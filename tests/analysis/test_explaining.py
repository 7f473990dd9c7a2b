"""Every claim of a reason, checked against the rules and against plain searches."""

from collections import Counter
from itertools import islice

import pytest

from benchmarks import why as benchmark
from docena import Card, IllegalMoveError, Verdict, deal, solve
from docena.analysis import explain_loss, trapped_cards, way_to_free
from docena.engine.causes import CAUSES
from docena.rules import FOUNDATION, UnsupportedGameError
from tests.examples import ENDING, STUCK, board, losses
from tests.exhaustive import endgame, never_uncovered
from tests.sweeps import sweep

OPEN_GAMES = ["bakers-dozen", "spanish", "good-measure"]


def is_winnable(position):
    return solve(position, None, shorten=False).verdict == Verdict.WINNABLE


def is_free(position, card):
    return not any(card in pile[:-1] for pile in position.piles)


def pile_of(position, card):
    return next((pile for pile in position.piles if card in pile), ())


def frees(position, moves, card):
    try:
        end = position.replay(moves)
    except IllegalMoveError:
        return False
    return is_free(end, card) and is_winnable(end)


def landings(position, moves):
    """Each card moved, and what it lands on: a card, "gap" or FOUNDATION."""
    for move in moves:
        pile = None if move.to == FOUNDATION else position.piles[move.to - 1]
        yield move.card, FOUNDATION if pile is None else pile[-1] if pile else "gap"
        position = position.play(move)


def cause_is_true(before, move, why):
    [(moved, onto)] = landings(before, [move])
    way = list(landings(before, why.moves))
    rivals = [place for card, place in way if card == why.rival != moved]
    hosts = [pile[-1] for pile in before.piles if pile and pile[-1].rank == moved.rank + 1]
    gaps = before.piles.count(())
    covers, goes_home = onto == why.taken, onto == FOUNDATION and moved == why.taken
    taken_moves = why.taken in dict(way)
    return {
        "last-host": covers and hosts == [onto] and onto in rivals,
        "scarce-host": covers and len(hosts) > 1 and not taken_moves and onto in dict(way).values(),
        "covered-the-pile": covers and taken_moves and why.card in pile_of(before, onto)[:-1],
        "covered-the-host": covers and taken_moves,
        "host-sent-home": goes_home and moved in rivals,
        "foundation-covered": goes_home and rivals and not pile_of(before, why.rival),
        "pile-emptied": covers and pile_of(before, moved) == (moved,),
        "last-gap": onto == "gap" and gaps == 1 and "gap" in rivals,
        "scarce-gap": onto == "gap" and "gap" in rivals,
    }[why.cause]


def check(before, move, why):
    pile = pile_of(before.play(move), why.card)
    # It cannot move, or the card beneath it would be uncovered.
    assert pile[pile.index(why.stuck) - 1] in why.trapped
    assert pile.index(why.card) < pile.index(why.stuck)
    assert cause_is_true(before, move, why)
    assert why.moved == move.card
    assert why.effect in ("far-off", "now" if pile[-1] == why.stuck else "once-free")
    assert [len(way) for way in why.ways] == sorted(map(len, why.ways))
    assert len({way[0].card for way in why.ways}) == len(why.ways)
    for way in why.ways:
        assert frees(before, way, why.card)
        assert not is_free(before.replay(way[:-1]), why.card)
        assert not frees(before, way[1:], why.card)


@sweep("every", sample=6, full=1)
def test_nine_losses_in_ten_get_a_reason_and_none_is_false(every):
    cases, explained, compared = losses()[::every], 0, 0
    for row, before, move in cases:
        if why := explain_loss(before, move):
            check(before, move, why)
            explained += 1
        if why and row["trapped"]:
            assert set(map(str, why.trapped)) == set(row["trapped"])
            compared += 1
    assert explained >= 0.9 * len(cases)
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
