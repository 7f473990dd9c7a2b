"""How often the adviser wins, and how true its chances are: `python -m benchmarks.advice GAME`."""

from __future__ import annotations

import argparse
import resource
import statistics
import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from benchmarks.harness import percentile
from docena.analysis.parallel import ordered_map
from docena.engine import Advice, advise
from docena.rules import Position, View, deal

# The networks were fitted on deals from 100,000,000, and the search tuned on those from 3,000,000.
FIRST_DEAL = 1
BANDS = 5


class Played(NamedTuple):
    is_won: bool
    chances: list[float]
    seconds: list[float]


def follow_advice(
    position: Position, *, sees_stock: bool = False, nodes: int | None = None
) -> Iterator[tuple[Advice, Position]]:
    """Each advice, with the position that it leads to."""
    unseen = set() if sees_stock else set(position.stock)
    while (advice := advise(View.of(position, unseen), nodes=nodes)).moves:
        position = position.replay(advice.moves)
        unseen -= set(position.waste)
        yield advice, position


def _play(game: str, sees_stock: bool, nodes: int | None, number: int) -> Played:
    position = deal(game, number)
    advise(position, nodes=0)  # The engine compiles on its first call.
    chances, times = [], [time.perf_counter()]
    for advice, reached in follow_advice(position, sees_stock=sees_stock, nodes=nodes):
        position = reached
        chances.append(advice.chance)
        times.append(time.perf_counter())
    return Played(position.is_won, chances, [b - a for a, b in pairwise(times)])


def _report_chances(games: list[Played]) -> None:
    bands: list[list[tuple[float, bool]]] = [[] for _ in range(BANDS)]
    for game in games:
        for chance in game.chances:
            bands[min(BANDS - 1, int(chance * BANDS))].append((chance, game.is_won))
    error = 0.0
    for band in filter(None, bands):
        stated, won = map(statistics.mean, zip(*band, strict=True))
        error += abs(stated - won) * len(band) / sum(map(len, bands))
        print(f"  stated {stated:.1%}, won {won:.1%}, in {len(band)} advices")
    print(f"chances off by {error:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["klondike", "klondike-3"])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--stock-seen", action="store_true", help="its order is known at the start")
    parser.add_argument("--nodes", type=int)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    play = partial(_play, asked.game, asked.stock_seen, asked.nodes)
    games = list(ordered_map(play, range(asked.first, asked.first + asked.games), asked.jobs, 16))
    won = statistics.mean(game.is_won for game in games)
    print(f"{won:.1%} ± {1.96 * (won * (1 - won) / len(games)) ** 0.5:.1%} of {len(games)} won")
    _report_chances(games)
    ms = [1000 * seconds for game in games for seconds in game.seconds]
    mean, slow = statistics.mean(ms), percentile(ms, 95)
    print(f"an advice: {mean:.0f} ms on average, {slow:.0f} at p95, {max(ms):.0f} at most")
    whose = resource.RUSAGE_SELF if asked.jobs == 1 else resource.RUSAGE_CHILDREN
    print(f"peak memory of a process: {resource.getrusage(whose).ru_maxrss >> 10} MB")


if __name__ == "__main__":
    main()
