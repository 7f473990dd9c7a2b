"""Which puzzle comes next, and how the level follows the results."""

import json
import random

from builder.node import node

MINED = [{"level": 1 + n % 5, "kind": "last-host" if n % 3 else "burying"} for n in range(50)]
CLEAN, SLIP, SKIP = ["solved"], ["slipped", "solved"], ["skipped"]


def step(happenings, day=1, **choice):
    return {"day": f"2027-01-{day:02}", "happenings": happenings, **choice}


def own(name, day=1):
    return {"id": name, "kind": "burying", "at": day, "day": f"2027-01-{day:02}"}


def practise(steps, mistakes=()):
    """The puzzles, the level after each, and the length of the day's run after each."""
    asked = json.dumps({"mined": MINED, "own": list(mistakes), "steps": steps})
    rows = json.loads(node("tests/client/run_practice.ts", stdin=asked))
    return [[row[name] for row in rows] for name in ("puzzle", "level", "run")]


def test_three_clean_in_a_row_raise_the_level_and_two_stumbles_lower_it():
    played = [CLEAN, CLEAN, SLIP, CLEAN, SKIP, CLEAN, CLEAN, ["hinted", "solved"], ["shown"], SLIP]
    puzzles, levels, runs = practise([step(one) for one in [*played, SLIP, *[CLEAN] * 16]])
    assert levels[:11] == [1, 1, 1, 1, 1, 1, 2, 2, 1, 1, 1]
    assert levels[11:] == [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5]
    assert [MINED[number - 1]["level"] for number in puzzles[:11]] == [1, *levels[:10]]
    assert runs[:6] == [1, 2, 3, 4, 4, 5]


def test_easier_puzzles_do_not_raise_the_level_nor_harder_ones_lower_it():
    rise = [step(CLEAN, puzzle=number) for number in (1, 6, 11)]
    easier = [step(CLEAN, puzzle=number) for number in (16, 21, 26)]
    harder = [step(SLIP, puzzle=number) for number in (5, 10, 15)]
    after_solving = [step(["solved", "shown"], puzzle=number) for number in (2, 7, 12)]
    assert practise(rise + easier + harder + after_solving)[1] == [1, 1, *[2] * 9, 3]


def test_no_puzzle_comes_twice_until_all_have_come_and_then_the_oldest_first():
    chance = random.Random(1)
    steps = [step(chance.choice([CLEAN, SLIP, SKIP]), day=1 + n // 7) for n in range(100)]
    puzzles = practise(steps)[0]
    assert sorted(puzzles[:50]) == list(range(1, 51))
    assert puzzles[50:] == puzzles[:50]


def test_a_kind_keeps_to_its_puzzles_and_one_left_half_done_is_taken_up_again():
    steps = [step(happenings, kind="burying") for happenings in (["slipped"], *[CLEAN] * 6)]
    puzzles = practise(steps)[0]
    assert {MINED[number - 1]["kind"] for number in puzzles} == {"burying"}
    assert puzzles[0] == puzzles[1] != puzzles[2]


def test_an_own_position_comes_back_on_later_days_until_it_is_solved_cleanly():
    days = [(CLEAN, 1), (SLIP, 2), (CLEAN, 2), (SKIP, 3), (CLEAN, 3), (CLEAN, 4), (CLEAN, 5)]
    puzzles = practise([step(*one) for one in days], [own("a")])[0]
    assert [puzzle == "a" for puzzle in puzzles] == [False, True, False, True, False, True, False]


def test_own_positions_take_two_places_in_the_run_and_leave_the_level_alone():
    puzzles, levels, _ = practise([step(CLEAN, day=2)] * 8, map(own, "abcd"))
    assert puzzles == ["a", "b", 1, 6, 11, "c", "d", 2]
    assert levels == [1, 1, 1, 1, 2, 2, 2, 2]


def test_a_kind_that_is_used_up_in_one_day_goes_round_instead_of_sticking():
    count = sum(puzzle["kind"] == "burying" for puzzle in MINED)
    puzzles = practise([step(SKIP, kind="burying")] * (3 * count))[0]
    assert len(set(puzzles)) == count
    assert puzzles == puzzles[:count] * 3
