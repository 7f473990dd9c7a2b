"""Do the grades mean anything? `python -m benchmarks.grades [--deals N]`

Grades winnable deals, then has two simulated players try them: the grading player with seeds
that the grades did not use, and a casual one that shares no code with it.
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from dataclasses import dataclass, field
from math import sqrt

from docena.analysis.grades import GRADES, grade, simulated_game
from docena.engine import Verdict, solve
from docena.rules import DRAW, FOUNDATION, GAMES, Card, Move, Position, deal
from docena.rules.cards import KING
from docena.rules.mutable_position import MutablePosition

UNUSED_SEEDS = range(1000, 1008)
CASUAL_GAMES = 8
PATIENCE = 60
"""How many moves the casual player makes without getting anywhere before it gives up."""


def casual_player_wins(start: Position, chance: random.Random) -> bool:
    """Looks no move ahead, has no memory of the stock, and draws lots among the legal moves."""
    position = start.mutable()
    best, idle = -100, 0
    while idle < PATIENCE and sum(position.home.values()) < 52:
        moves = legal_moves(position)
        if not moves:
            return False
        position.apply(chance.choices(moves, [appeal(position, move) for move in moves])[0])
        progress = (
            sum(position.home.values())
            - len(position.face_down)
            - len(position.stock + position.waste)
        )
        best, idle = (progress, 0) if progress > best else (best, idle + 1)
    return idle < PATIENCE


def legal_moves(position: MutablePosition) -> list[Move]:
    """Without taking a card back, which this player never thinks of."""
    cards: list[Card] = position.waste[-1:]
    targets: dict[int, list[int]] = {rank: [] for rank in range(14)}
    for number, pile in enumerate(position.piles, 1):
        cards += pile if position.game.runs else pile[-1:]
        targets[pile[-1].rank - 1 if pile else 0].append(number)
    moves = [DRAW, *(Move(card, FOUNDATION) for card in cards)]
    moves += [Move(card, to) for card in cards for to in targets[card.rank] + targets[0][:1]]
    return [move for move in moves if position.why_not(move) is None]


def appeal(position: MutablePosition, move: Move) -> float:
    card, to = move
    if card is None:
        return 1
    if to == FOUNDATION:
        return 1000
    source = position.place[card]
    beneath = source[: source.index(card)]
    if position.game.draw:
        uncovers = beneath[-1] in position.face_down if beneath else card.rank != KING
        return 100 if uncovers or source is position.waste else 0.01
    frees, buries = (
        any(other.rank < card.rank for other in pile) for pile in (beneath, position.piles[to - 1])
    )
    return (30 if frees else 1) * (0.1 if buries else 1)


@dataclass
class Results:
    """Each deal's win rate, for one grade."""

    grader: list[float] = field(default_factory=list)
    casual: list[float] = field(default_factory=list)


def mean_and_margin(rates: list[float]) -> str:
    if len(rates) < 2:
        return "too few"
    return f"{statistics.mean(rates):.0%} ± {1.96 * statistics.stdev(rates) / sqrt(len(rates)):.0%}"


def measure(game: str, deals: int, sample: int) -> str:
    results = {name: Results() for name in GRADES}
    grades, milliseconds = [], []
    for number in range(1, deals + 1):
        position = deal(game, number)
        if solve(position, None, nodes=200_000, shorten=False).verdict != Verdict.WINNABLE:
            continue
        started = time.process_time()
        grades.append(grade(position))
        milliseconds.append(1000 * (time.process_time() - started))
        result = results[grades[-1]]
        if len(result.grader) < sample:
            chance = random.Random(number)
            wins = [casual_player_wins(position, chance) for _ in range(CASUAL_GAMES)]
            result.casual.append(statistics.mean(wins))
            result.grader.append(
                statistics.mean(simulated_game(position, s)[0] for s in UNUSED_SEEDS)
            )
    p95 = statistics.quantiles(milliseconds, n=20)[-1]
    times = f"{statistics.median(milliseconds):.0f} / {p95:.0f}"
    return "\n".join(
        f"| {game if name == 'easy' else ''} | {name} | {grades.count(name) / len(grades):.0%} "
        f"| {mean_and_margin(result.grader)} | {mean_and_margin(result.casual)} "
        f"| {times if name == 'easy' else ''} |"
        for name, result in results.items()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="how many deals to grade")
    parser.add_argument("--sample", type=int, default=60, help="how many of each grade to play")
    options = parser.parse_args()
    print(
        "| Game | Grade | Deals | Grading player wins | Casual player wins | CPU ms, median / p95 |"
    )
    print("|---|---|---|---|---|---|")
    for game in GAMES:
        print(measure(game, options.deals, options.sample), flush=True)


if __name__ == "__main__":
    main()
