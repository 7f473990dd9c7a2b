"""What Klondike's review blames, and what it costs: `python -m benchmarks.luck [LOSSES]`."""

from __future__ import annotations

import json
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import count

from benchmarks.advice import follow_advice
from builder.paths import ROOT
from docena.analysis import KLONDIKE_MISTAKES, Mistake
from docena.analysis.judging import judge
from docena.rules import DRAW, FOUNDATION, Move, Position, Record, deal

FIRST_DEAL = 4_000_000
Player = Callable[[Position, int], tuple[Move, ...]]


def labelled_moves() -> list[tuple[Record, bool]]:
    """Games that end with their losing move, and whether that move could be seen to be bad."""
    rows = map(json.loads, (ROOT / "tests/data/klondike-moves.jsonl").read_text().splitlines())
    return [
        (
            Record(deal(row["game"], row["deal"]), tuple(map(Move.parse, row["moves"]))),
            row["label"] == "mistake",
        )
        for row in rows
    ]


def blames_last_move(record: Record) -> bool:
    return any(mistake.move == len(record.moves) for mistake in judge(record)[1])


def adviser(start: Position, _: int) -> tuple[Move, ...]:
    return tuple(move for advice, _ in follow_advice(start) for move in advice.moves)


def eager(start: Position, seed: int) -> tuple[Move, ...]:
    """Plays as most people do: a turn-up if there is one, else any card that fits, else a draw."""

    def worth(move: Move) -> int:
        if move == DRAW:
            return 1
        pile = next((pile for pile in position.piles if move.card in pile), None)
        under = pile[: pile.index(move.card)] if pile else ()
        if under and under[-1] in position.face_down:
            return 4
        if move.to == FOUNDATION:
            return 3
        empties_a_pile = pile and not under and position.piles[move.to - 1]
        return 2 if empties_a_pile or move.card in position.waste else 0

    chance, position, visited = random.Random(seed), start, set()
    moves: list[Move] = []
    while position not in visited and (legal := list(filter(worth, position.moves()))):
        visited.add(position)
        moves.append(max(legal, key=lambda move: worth(move) + chance.random()))
        position = position.play(moves[-1])
    return tuple(moves)


def _judge_losses(game: str, player: Player, losses: int) -> None:
    judged: list[tuple[Mistake, ...]] = []
    seconds = []
    for number in count(FIRST_DEAL):
        start = deal(game, number)
        moves = player(start, number)
        if start.replay(moves).is_won:
            continue
        started = time.perf_counter()
        judged.append(judge(Record(start, moves))[1])
        seconds.append(time.perf_counter() - started)
        if len(judged) == losses:
            break
    games = number - FIRST_DEAL + 1
    print(
        f"{game}, {player.__name__}: {losses} losses in {games} games,"
        f" {sum(map(bool, judged))} blamed, {statistics.median(seconds):.2f} s at the median"
    )
    for kind in KLONDIKE_MISTAKES:
        costs = [one.before - one.after for found in judged for one in found if one.kind == kind]
        if costs:
            often, points = 100 * len(costs) / games, 100 * statistics.mean(costs)
            print(f"  {kind}: {len(costs)}, or {often:.0f} in 100 games, of {points:.0f} points")


def main() -> None:
    losses = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    right = Counter(
        is_bad for record, is_bad in labelled_moves() if blames_last_move(record) == is_bad
    )
    print(
        f"labelled moves: {right[True]} of 40 mistakes and {right[False]} of 40 unlucky ones right"
    )
    for game in ("klondike", "klondike-3"):
        _judge_losses(game, eager, losses)
        _judge_losses(game, adviser, losses // 4)


if __name__ == "__main__":
    main()
