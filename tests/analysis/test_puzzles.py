import hashlib
import json
from collections import Counter
from itertools import islice, pairwise
from statistics import mean

import pytest

from builder.paths import ROOT
from builder.puzzles.digger import attempt
from builder.puzzles.mining import WANTED, mine
from builder.puzzles.prospecting import failure_rate, is_solved_head_on, level_with
from docena import Card, NotationError, Verdict, read_board, solve
from docena.analysis import (
    MISTAKES,
    PUZZLE_GAMES,
    explain_loss,
    puzzle,
    puzzle_count,
    trapped_cards,
)
from docena.analysis.puzzling import LEVELS, Puzzle
from tests.analysis.chain_claims import Claims
from tests.sweeps import sweep

# How many puzzles are released, and the digest of their positions and goals. Later ones go after.
RELEASED = {
    "bakers-dozen": (600, "89acab6afadecb96"),
    "spanish": (200, "b3aad2fedb03240e"),
    "good-measure": (200, "3377e9fa1662a355"),
}
# Level 3 also takes the easier puzzles whose reason is long.
RANKED = (1, 2, 4, 5)
every_game = pytest.mark.parametrize("game", PUZZLE_GAMES)


def lines(game):
    return (ROOT / f"src/docena/analysis/puzzles/{game}.jsonl").read_text().splitlines()


def puzzles(game, every=1):
    return [puzzle(game, number) for number in range(1, puzzle_count(game) + 1, every)]


def verdict(position):
    return solve(position, None, nodes=200_000, shorten=False).verdict


def is_covered(position, card):
    return any(card in pile[:-1] for pile in position.piles)


def can_uncover(start, card, most_states):
    """By plain search, with `None` if there are more than `most_states`."""
    queue, seen = [start], {frozenset(start.piles)}
    for position in queue:
        if not is_covered(position, card):
            return True
        for after in map(position.play, position.moves()):
            if (piles := frozenset(after.piles)) not in seen:
                seen.add(piles)
                queue.append(after)
        if len(seen) > most_states:
            return None
    return False


@every_game
def test_a_number_keeps_its_puzzle(game):
    count, digest = RELEASED[game]
    kept = ["{deal} {played} {goal}".format(**json.loads(line)) for line in lines(game)[:count]]
    assert hashlib.sha256("\n".join(kept).encode()).hexdigest()[:16] == digest
    assert [one.to_line() for one in puzzles(game)] == lines(game)


@every_game
def test_levels_are_full_and_rise_in_length_and_no_deal_repeats(game):
    found = puzzles(game)
    assert all(earlier.deal < later.deal for earlier, later in pairwise(found))
    levels = Counter(one.level for one in found)
    assert min(levels[level] for level in LEVELS) >= WANTED[game] / 5
    lengths = [mean(len(one.moves) for one in found if one.level == level) for level in RANKED]
    assert all(longer - shorter > 0.3 for shorter, longer in pairwise(lengths))


@every_game
def test_every_kind_that_a_game_has_has_thirty_puzzles_at_several_levels(game):
    assert min(Counter(one.kind for one in puzzles(game)).values()) >= 30
    levels = Counter(kind for kind, _ in {(one.kind, one.level) for one in puzzles(game)})
    assert set(MISTAKES) - set(levels) == {"emptying" if game == "spanish" else "last-gap"}
    assert min(levels.values()) >= 3


@every_game
@sweep("every", sample=13, full=1)
def test_the_moves_free_the_goal_and_no_one_move_does(game, every):
    for one in puzzles(game, every):
        start = one.position
        assert 2 <= len(one.moves) <= 10
        steps = [start.replay(one.moves[:count]) for count in range(len(one.moves) + 1)]
        assert [is_covered(step, one.goal) for step in steps] == [True] * len(one.moves) + [False]
        assert verdict(steps[-1]) == Verdict.WINNABLE
        assert verdict(start.play(one.tempting)) == Verdict.LOST
        assert not is_solved_head_on(start, one.goal)
        for after in map(start.play, start.moves()):
            assert is_covered(after, one.goal) or verdict(after) == Verdict.LOST


@every_game
@sweep("every", sample=41, full=1)
def test_the_tempting_move_traps_the_goal(game, every):
    found = puzzles(game, every)
    plain = [can_uncover(one.position.play(one.tempting), one.goal, 200) for one in found]
    assert True not in plain
    assert False in plain


@every_game
@sweep("every", sample=7, full=1)
def test_the_chain_ends_at_the_goal_and_is_short_at_the_first_two_levels(game, every):
    for one in puzzles(game, every):
        why = one.why
        Claims(one.position, one.tempting, why).check()
        assert (why.chain[-1], why.kind, level_with(why, one.level)) == (
            one.goal,
            one.kind,
            one.level,
        )
        assert one.level > 2 or len(why.chain) - 1 <= 3


@every_game
@sweep("every", sample=19, full=5)
def test_any_move_that_traps_the_goal_has_a_chain_that_ends_there(game, every):
    others = 0
    for one in puzzles(game, every):
        start = one.position
        for move in set(start.moves()) - {one.tempting}:
            after = start.play(move)
            if verdict(after) == Verdict.LOST and one.goal in trapped_cards(after):
                why = explain_loss(start, move, about=one.goal)
                Claims(start, move, why).check()
                assert why.chain[-1] == one.goal
                others += 1
    assert others


@pytest.mark.slow
@every_game
def test_levels_hold_for_seeds_that_the_miner_did_not_use(game):
    rates = {level: [] for level in RANKED}
    for one in puzzles(game, puzzle_count(game) // 80):
        if one.level not in RANKED:
            continue
        start = one.position
        attempts = [attempt(start, one.goal, seed) for seed in range(1000, 1060)]
        rates[one.level].append(failure_rate(start, attempts))
    assert all(mean(easier) < mean(harder) for easier, harder in pairwise(rates.values()))


def test_mining_goes_on_after_the_last_deal_and_always_finds_the_same():
    have = puzzles("spanish")
    first, again = (list(islice(mine("spanish", have, 10 * WANTED["spanish"]), 1)) for _ in "12")
    assert first == again
    assert first[0].deal > have[-1].deal
    assert Puzzle.from_line("spanish", first[0].to_line()) == first[0]
    assert json.loads(first[0].to_line()).keys() == json.loads(lines("spanish")[0]).keys()
    assert list(mine("spanish", have, WANTED["spanish"])) == []


def test_the_digger_uncovers_a_host_for_the_card_in_its_way():
    board = "Foundations: H-9 C-K D-Q S-J\n: KS QH TH JH\n: KH QS KD\n" + ":\n" * 11
    position = read_board(board, "bakers-dozen")
    attempts = [attempt(position, Card.parse("TH"), seed) for seed in range(20)]
    [(usual, _)] = Counter(attempts).most_common(1)
    assert (list(map(str, usual.moves)), usual.frees_goal) == (["KD-F", "JH-2"], True)


@pytest.mark.parametrize(
    ("game", "number", "code"),
    [
        ("klondike", 1, "no-puzzles"),
        ("freecell", 1, "unknown-game"),
        ("spanish", 0, "bad-puzzle"),
        ("spanish", -1, "bad-puzzle"),
        ("spanish", puzzle_count("spanish") + 1, "bad-puzzle"),
    ],
)
def test_a_puzzle_that_does_not_exist_is_refused(game, number, code):
    with pytest.raises(NotationError) as refusal:
        puzzle(game, number)
    assert refusal.value.problems[0].code == code
