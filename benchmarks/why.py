"""How many losses get a whole chain, how long it is, and how soon: `python -m benchmarks.why`."""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice

from benchmarks.harness import percentile
from docena.analysis import MISTAKES, explain_loss
from docena.analysis.grades import simulated_game
from docena.analysis.turning_point import find_turning_point
from docena.engine import Verdict, solve
from docena.rules import GAMES, Move, Position, deal

FIRST_DEAL = 4_000_000
LINK_SPANS = {
    "1 or 2 links": range(1, 3),
    "3": range(3, 4),
    "4 or 5": range(4, 6),
    "More": range(6, 99),
}
Player = Callable[[Position, int], tuple[Move, ...]]


def simulated(start: Position, seed: int) -> tuple[Move, ...]:
    return simulated_game(start, seed)[1]


def careless(start: Position, seed: int) -> tuple[Move, ...]:
    """Plays any legal move, so it loses earlier and more oddly than a person."""
    chance, position = random.Random(seed), start
    moves: list[Move] = []
    while len(moves) < 80 and (legal := position.moves()):
        moves.append(chance.choice(legal))
        position = position.play(moves[-1])
    return tuple(moves)


def verdict_after(start: Position, moves: tuple[Move, ...], played: int) -> Verdict:
    return solve(start.replay(moves[:played]), 2, shorten=False).verdict


def losses(game: str, player: Player) -> Iterator[tuple[Position, Move]]:
    """Each losing move, with the position before it."""
    for number in count(FIRST_DEAL):
        start = deal(game, number)
        moves = player(start, number)
        winnable, lost = find_turning_point(len(moves), partial(verdict_after, start, moves))
        if 0 <= winnable == lost - 1 < len(moves):
            yield start.replay(moves[:winnable]), moves[winnable]


def row(game: str, player: Player, size: int) -> str:
    whys, times = [], []
    for before, move in islice(losses(game, player), size):
        began = time.process_time()
        why = explain_loss(before, move)
        times.append((time.process_time() - began) * 1000)
        whys += [why] if why else []
    kinds = Counter(why.kind for why in whys)
    lengths = [len(why.moves) for why in whys]
    links = [len(why.links) for why in whys]
    cells = [
        game,
        player.__name__,
        f"{len(whys) / size:.1%}",
        *(f"{sum(n in span for n in links) / len(whys):.0%}" for span in LINK_SPANS.values()),
        str(max(links)),
        f"{statistics.median(lengths):g}, {percentile(lengths, 90)}",
        f"{statistics.median(times):.0f}, {percentile(times, 95):.0f}, {max(times):.0f}",
        *(f"{kinds[kind] / len(whys):.0%}" for kind in MISTAKES),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--losses", type=int, default=500, help="for each game and player")
    size = parser.parse_args().losses
    columns = [
        "Game",
        "Player",
        "Whole chain",
        *LINK_SPANS,
        "Most links",
        "Way: median, p90",
        "CPU ms: median, p95, most",
        *MISTAKES,
    ]
    print(f"| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for game in GAMES.values():
        for player in () if game.draw else (simulated, careless):
            print(row(game.name, player, size), flush=True)


if __name__ == "__main__":
    main()
