"""The open games' search on whole deals, games in progress and odd positions."""

import random
import statistics

import pytest

from docena import GAMES, Position, Verdict, deal, read_board, solve
from docena.rules import DECK
from tests.examples import rows, rows_of
from tests.playing import random_game

OPEN_GAMES = ["bakers-dozen", "good-measure", "spanish"]


def decide(position, **options):
    return solve(position, None, nodes=5_000_000, **options)


def odd_position(game, number):
    """Any cards home, and the rest in any order on any number of piles."""
    chance = random.Random(number)
    home = tuple(chance.randint(0, number % 14) for _ in range(4))
    cards = [card for code, card in enumerate(DECK) if card.rank > home[code % 4]]
    chance.shuffle(cards)
    piles = [[] for _ in range(GAMES[game].piles)]
    used = chance.sample(piles, chance.randint(1, len(piles)))
    for card in cards:
        chance.choice(used).append(card)
    return Position(GAMES[game], tuple(map(tuple, piles)), home)


@pytest.mark.parametrize("game", OPEN_GAMES)
def test_every_listed_position_is_decided_as_others_decided_it(game):
    for row in rows(game):
        verdict = decide(read_board(row["board"], game)).verdict
        assert verdict is not Verdict.UNKNOWN, row["id"]
        assert row["verdict"] in (verdict, None), row["id"]


def test_hard_wins_survive_blurring_and_windows():
    """Each of these takes long enough for every pruning to come into play."""
    for row in rows_of("hard-wins.jsonl"):
        position = read_board(row["board"], row["game"])
        assert decide(position).verdict is Verdict.WINNABLE, row["id"]


@pytest.mark.parametrize("game", OPEN_GAMES)
def test_no_move_leads_from_a_lost_position_to_a_win(game):
    lost = 0
    for number in range(1, 120):
        record = random_game(game, number, 15)
        position = record.start.replay(record.moves)
        if decide(position, shorten=False).verdict is Verdict.LOST:
            lost += 1
            for move in position.moves():
                assert decide(position.play(move)).verdict is Verdict.LOST, (number, move)
    assert lost


@pytest.mark.parametrize("game", OPEN_GAMES)
def test_odd_positions_are_decided(game):
    verdicts = {decide(odd_position(game, number)).verdict for number in range(300)}
    assert Verdict.WINNABLE in verdicts
    assert Verdict.UNKNOWN not in verdicts


@pytest.mark.parametrize("game", OPEN_GAMES)
def test_a_won_game_needs_no_moves(game):
    solution = solve(Position(GAMES[game], ((),) * GAMES[game].piles, (13,) * 4))
    assert (solution.verdict, solution.moves) == (Verdict.WINNABLE, ())


def test_a_whole_deck_on_one_pile_goes_straight_home():
    position = Position(GAMES["bakers-dozen"], (DECK[::-1],) + ((),) * 12)
    assert [move.card for move in solve(position).moves] == list(DECK)


@pytest.mark.parametrize("shorten", [False, True])
@pytest.mark.parametrize("game", OPEN_GAMES)
def test_a_win_repeats_no_position(game, shorten):
    for number in range(1, 60):
        positions = [deal(game, number)]
        for move in decide(positions[0], shorten=shorten).moves:
            positions.append(positions[-1].play(move))
        assert len(set(positions)) == len(positions), number


@pytest.mark.parametrize("game", OPEN_GAMES)
def test_shortening_never_lengthens_and_reaches_eighty_moves(game):
    lengths = []
    for number in range(1, 200):
        first, short = (decide(deal(game, number), shorten=flag).moves for flag in (False, True))
        assert len(short) <= len(first)
        lengths += [len(short)] if short else []
    assert statistics.median(lengths) <= 80


@pytest.mark.slow
def test_a_search_that_fills_its_memory_still_finds_a_win_by_trying_again():
    found = solve(deal("good-measure", 85304), None, nodes=20_000_000, shorten=False)
    assert found.verdict is Verdict.WINNABLE
