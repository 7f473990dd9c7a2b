"""The page's own coach, run in Node: reviews find the losing move, dead ends hold."""

import json
import random
from dataclasses import asdict
from itertools import pairwise, product
from operator import gt

import pytest

from builder.node import node
from docena.analysis.turning_point import find_turning_point
from docena.engine import Verdict
from docena.rules import GAMES
from tests.examples import STUCK, board, lost_game, rows
from tests.exhaustive import endgame
from tests.sweeps import sample, sweep


def ask(task, game, jobs):
    row = asdict(GAMES[game]) | {"code": list(GAMES).index(game)}
    asked = json.dumps([job | {"task": task, "game": row} for job in jobs])
    return json.loads(node("tests/client/coach_games.ts", stdin=asked))


@pytest.mark.parametrize("game", ["bakers-dozen", "good-measure", "klondike", "klondike-3"])
@sweep("losses", sample=2, full=8)
def test_the_review_finds_the_known_losing_move(game, losses):
    games, first = [], 1
    for _ in range(losses):
        games.append(lost_game(game, first))
        first = games[-1][0].deal + 1
    jobs = [{"start": record.deal, "moves": list(map(str, record.moves))} for record, _ in games]
    known = [{"lastWinnable": losing - 1, "firstLost": losing} for _, losing in games]
    assert ask("review", game, jobs) == known


VERDICTS = {"w": Verdict.WINNABLE, "l": Verdict.LOST, "?": Verdict.UNKNOWN}


def bisect_in_the_page(games):
    return ask("bisect", "spanish", [{"verdicts": list(map(VERDICTS.get, game))} for game in games])


def bisect_in_python(game):
    probes = []
    point = find_turning_point(len(game) - 1, lambda n: probes.append(n) or VERDICTS[game[n]])
    return {"point": list(point), "probes": probes}


def test_an_undecided_probe_leaves_a_range():
    games = {"www??lll": [2, 5], "w?w?wl?l": [4, 5], "???": [-1, 3], "lll": [-1, 0], "ww?": [1, 3]}
    games |= {"ww?l?ll": [1, 3], "w" * 9 + "?" * 70 + "l" * 21: [8, 79]}
    assert [found["point"] for found in bisect_in_the_page(games)] == list(games.values())


def test_the_page_and_python_make_the_same_probes():
    """On every game of up to eight positions, and on long ones with few or many undecided."""
    games = {
        "".join(letters)
        for length in range(1, 9)
        for wins in range(length + 1)
        for letters in product(*["w?"] * wins, *["l?"] * (length - wins))
    }
    chance = random.Random(1)
    for _ in range(500):
        truth, doubt = "w" * chance.randrange(99) + "l" * chance.randrange(1, 99), chance.random()
        games.add("".join("?" if chance.random() < doubt else letter for letter in truth))
    assert bisect_in_the_page(games) == list(map(bisect_in_python, games))


@pytest.mark.parametrize("game", sample(GAMES, "bakers-dozen"))
def test_no_winnable_position_is_a_dead_end(game):
    """Asks the engine itself, since the coach asks it only of a position that is proved lost."""
    winnable = [row["board"] for row in rows(game) if row["verdict"] == "winnable"]
    answers = ask("deadEnd", game, [{"start": start} for start in winnable])
    assert answers == [False] * len(winnable)


def test_a_dead_end_is_a_position_with_no_progress_within_reach():
    positions = [endgame("bakers-dozen", number) for number in range(150)] + [STUCK]
    known = {p: not found for p in positions if (found := can_progress(p, 40)) is not None}
    answers = ask("deadEnd", "bakers-dozen", [{"start": str(position)} for position in known])
    assert answers == list(known.values())
    assert min(answers.count(True), answers.count(False)) > 5


def can_progress(start, most_positions):
    """Whether any moves raise a foundation or sort a card. `None` if there are too many to try."""

    def unsorted(position):
        return sum(a.rank != b.rank + 1 for pile in position.piles for a, b in pairwise(pile))

    queue = [start]
    for position in queue:
        is_higher = any(map(gt, position.foundations, start.foundations))
        if is_higher or unsorted(position) < unsorted(start):
            return True
        if len(queue) > most_positions:
            return None
        queue += [after for after in map(position.play, position.moves()) if after not in queue]
    return False


def test_a_lost_position_with_progress_left_is_no_dead_end():
    progress = board("9TJJ", "JH QH KH TH", "JC QC KC", "QD KD", "QS KS")
    shuffling = board("9999", "TH TC TD TS KH QH JH", "JC JD JS QD QS KC KD KS QC")
    answers = ask("assess", "bakers-dozen", [{"start": str(p)} for p in (progress, shuffling)])
    assert [answer["isDeadEnd"] for answer in answers] == [False, True]
