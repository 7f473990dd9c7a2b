"""Positions and games with a known point, for the page's tests."""

import json
from functools import cache
from itertools import count
from pathlib import Path

from docena.engine import Verdict, solve
from docena.rules import Move, Record, deal, read_board
from tests.playing import random_game

DATA = Path(__file__).parent / "data"


def board(foundations, *piles, game="bakers-dozen", stock="", waste=""):
    """A position from its foundation tops, in the order HCDS, and the piles that have cards."""
    empty = {"good-measure": 10, "klondike": 7, "klondike-3": 7}.get(game, 13) - len(piles)
    lines = ["Foundations: " + " ".join(map("-".join, zip("HCDS", foundations, strict=True)))]
    if game.startswith("klondike"):
        lines += [f"Talon: {stock}", f"Waste: {waste}"]
    return read_board("\n".join(lines + [f": {pile}" for pile in (*piles, *[""] * empty)]), game)


# The jack of hearts can go home or onto either queen; the jack of diamonds onto either queen.
ENDING = board("TT9T", "KH KC QH", "KD KS QC", "TD JC", "QD QS JD", "JS JH")
# Foundation moves alone win.
ROUTINE = board("TTTT", "KH QH JH", "KC QC JC", "KD QD JD", "KS QS JS")
# No card can move.
STUCK = board("TTJJ", "JH QH KH", "JC QC KC", "QD KD", "QS KS")
# Draw one. A queen scores more by way of a pile, and turning the waste over costs all the points.
SCORING = board("JJJJ", "KH QC", "KC QH", "KS", "QS", game="klondike", waste="KD QD")
_PILES_HOME = ["QH-F", "QC-F", "QS-F", "KH-F", "KC-F", "KS-F"]
SCORING_WINS = {
    "plain": [*_PILES_HOME, "QD-F", "KD-F"],
    "high": ["QD-3", "QD-F", *_PILES_HOME, "KD-F"],
    "low": [*_PILES_HOME, "QD-F", "D", "D", "KD-F"],
}
TALLEST = board(
    "0000",
    "KH KC KD KS QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH",
    *(f"{rank}C {rank}D {rank}S" for rank in "A23456789TJQ"),
)
TALLEST_KLONDIKE = board(
    "0000",
    "<AC> <AD> <AS> <2C> <2D> <2H> KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH",
    game="klondike-3",
    stock="3C 3D 3S 4C 4D 4H 5C 5D 5S 6C 6D 6H 7C 7D 7S 8C 8D 8H 9C 9D 9S TC TD TH",
    waste="JC JD JS QC QD QH KC KD KS",
)


def rows_of(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def rows(game):
    return rows_of(f"positions/{game}.jsonl")


def losses():
    """Simulated games up to their losing move: each row, the position before it, and the move."""
    return [
        (
            row,
            deal(row["game"], row["deal"]).replay(row["moves"][:-1]),
            Move.parse(row["moves"][-1]),
        )
        for row in rows_of("losses.jsonl")
    ]


@cache
def won_game(game, first=1):
    """The solver's win on the first winnable deal."""
    for number in count(first):
        solution = solve(deal(game, number))
        if solution.moves:
            return Record(deal(game, number), solution.moves, number)
    raise AssertionError


def _verdict(position):
    return solve(position, None, nodes=50_000, shorten=False).verdict


@cache
def lost_game(game, first=1):
    """A random game on a winnable deal, and the number of the move that lost it.

    Every position is solved, so the answer owes nothing to bisection.
    """
    for number in count(first):
        record = random_game(game, number, 40)
        positions = list(record.positions())
        # Most games fail here, which saves solving the rest of their positions.
        if _verdict(positions[-1]) is not Verdict.LOST:
            continue
        verdicts = list(map(_verdict, positions))
        if Verdict.UNKNOWN not in verdicts:
            losing = verdicts.index(Verdict.LOST)
            played = Record(record.start, record.moves[: losing + 2], number)
            if losing >= 3 and len(played.moves) > losing:
                return played, losing
    raise AssertionError


def _shortest_labelled(label):
    labelled = (row for row in rows_of("klondike-moves.jsonl") if row["label"] == label)
    by_a_card = (row for row in labelled if row["moves"][-1] != "D")
    row = min(by_a_card, key=lambda row: len(row["moves"]))
    return Record(deal(row["game"], row["deal"]), tuple(map(Move.parse, row["moves"])), row["deal"])


def seen_mistake():
    """A game of Klondike whose last move lost it, as the player could have seen."""
    return _shortest_labelled("mistake")


def bad_luck():
    """One whose last move lost it only because of how the face-down cards lay."""
    return _shortest_labelled("luck")


@cache
def win_from(position):
    moves = solve(position).moves
    assert moves, "the position must be winnable"
    return moves
