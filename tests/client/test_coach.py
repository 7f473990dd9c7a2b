"""The page's own coach, run in Node: hints win, reviews find the losing move, dead ends hold."""

import json
from dataclasses import asdict
from itertools import count, islice

import pytest

from builder.node import node
from docena.engine import Verdict, solve
from docena.rules import FOUNDATION, GAMES, Card, Move, deal, read_board
from tests.examples import board, lost_game, rows
from tests.sweeps import sweep


def ask(task, game, jobs):
    row = asdict(GAMES[game]) | {"code": list(GAMES).index(game)}
    asked = json.dumps([job | {"task": task, "game": row} for job in jobs])
    return json.loads(node("tests/client/coach_games.ts", stdin=asked))


def check_reason(position, hints):
    """The first hint's reason must be borne out by the position and by the hints that follow."""
    kind, move = hints[0]["kind"], Move.parse(hints[0]["move"])
    source = next((p for p in (*position.piles, position.waste) if move.card in p), ())
    beneath = source[: source.index(move.card)] if source else ()
    if kind == "goes-home":
        assert move.to == FOUNDATION
    elif kind == "turns-up":
        assert beneath[-1] in position.face_down
    elif kind == "opens-pile":
        assert source
        assert not beneath
    if "card" not in hints[0]:
        return
    named = Card.parse(hints[0]["card"])
    assert named not in position.face_down
    assert named not in position.stock
    later = [Move.parse(hint["move"]) for hint in hints[1:] if hint["move"][:2] == str(named)]
    if kind == "frees":
        assert named == beneath[-1]
    elif kind == "digs":
        assert named in beneath[:-1]
    elif kind == "receives":
        assert named.rank == move.card.rank - 1
    else:
        assert Move(named, position.piles.index(source) + 1) in later


@pytest.mark.parametrize("game", GAMES)
@sweep("deals", sample=25, full=200)
def test_hints_alone_win_without_repeating_a_position(game, deals):
    def is_winnable(number):
        found = solve(deal(game, number), None, nodes=200_000, shorten=False)
        return found.verdict == Verdict.WINNABLE

    numbers = list(islice(filter(is_winnable, count(1)), deals))
    kinds = []
    for number, hints in zip(
        numbers, ask("hints", game, [{"start": n} for n in numbers]), strict=True
    ):
        position, seen = deal(game, number), set()
        for index, hint in enumerate(hints):
            assert position not in seen
            seen.add(position)
            check_reason(position, hints[index:])
            position = position.play(hint["move"])
        assert position.is_won
        kinds += [hint["kind"] for hint in hints]
    assert kinds.count("on-the-way") < len(kinds) / 100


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


def test_an_undecided_probe_leaves_a_range():
    names = {"w": "winnable", "l": "lost", "?": "unknown"}
    games = {"www??lll": (2, 5), "w?w?wl?l": (4, 5), "???": (-1, 3), "lll": (-1, 0), "ww?": (1, 3)}
    jobs = [{"verdicts": [names[letter] for letter in game]} for game in games]
    found = [tuple(point.values()) for point in ask("bisect", "spanish", jobs)]
    assert found == list(games.values())


def test_no_winnable_position_is_a_dead_end():
    winnable = [row for row in rows("bakers-dozen") if row["verdict"] == "winnable"]
    jobs = [{"start": str(read_board(row["board"]))} for row in winnable]
    assert ask("assess", "bakers-dozen", jobs) == [{"verdict": "winnable"}] * len(winnable)


def test_a_lost_position_with_progress_left_is_no_dead_end():
    progress = board("9TJJ", "JH QH KH TH", "JC QC KC", "QD KD", "QS KS")
    shuffling = board("9999", "TH TC TD TS KH QH JH", "JC JD JS QD QS KC KD KS QC")
    answers = ask("assess", "bakers-dozen", [{"start": str(p)} for p in (progress, shuffling)])
    assert [answer["isDeadEnd"] for answer in answers] == [False, True]
