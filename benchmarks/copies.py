"""Saves to players' copies, on loopback: `python -m benchmarks.copies [--database URL]`

Some players have 20 games and some 20,000. Each saves a game in progress again and again, as the
page does. Exits with 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import math
import sys
import tempfile
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import select

from benchmarks.load import Timings, request, send, server
from docena.engine import solve
from docena.rules import DEFAULT_GAME, deal
from docena.server.storage import copies, devices, tables
from docena.server.storage.database import Database
from docena.server.storage.locations import read_location

HISTORIES = (20, 20_000)
PLAYERS = 8
"""With each length of history. They all save at once, each as fast as the server answers."""
SAVES = 200
"""By each player, in each round."""
ROUNDS = 3
MOVES = ".".join(map(str, solve(deal(DEFAULT_GAME, 1)).moves))


def saved_game(number: int) -> str:
    """As long as a won game with its par, which is the longest that a game usually gets."""
    game = {"id": f"{number:032x}", "game": DEFAULT_GAME, "start": 1, "moves": MOVES}
    game |= {"win": {"moves": MOVES}, "par": {"moves": MOVES}, "other fields": "x" * 250}
    return json.dumps({"games": [game]})


@dataclass
class Player:
    number: int
    origin: str
    """Its cursor, without the count of changes."""
    changes: int

    def save(self, _count: int) -> bytes:
        body = {"cursor": f"{self.origin}.{self.changes}"}
        self.changes += 1
        content = json.dumps(body | {"changes": {"0" * 16: saved_game(self.changes)}}).encode()
        return request("POST", "/api/v1/copy/changes", self.number, content)


def add_player(database: Database, number: int, games: int) -> Player:
    secret, now = f"{number:032x}", datetime.now(UTC)
    devices.start_copy(database, secret, "", now)
    origin = copies.exchange(database, secret, "", {}, now).cursor.rpartition(".")[0]
    for first in range(0, games, copies.CHANGES_AT_ONCE):
        numbers = range(first, min(games, first + copies.CHANGES_AT_ONCE))
        copies.add(database, secret, {f"{n:016x}": saved_game(n) for n in numbers}, now)
    return Player(number, origin, games)


async def save_together(port: int, players: list[Player]) -> Timings:
    began = time.perf_counter()
    each = await asyncio.gather(
        *(send(port, one.save, SAVES, 1, b'"changes":[]') for one in players)
    )
    milliseconds = [ms for timings in each for ms in timings.milliseconds]
    per_second = len(milliseconds) / (time.perf_counter() - began)
    return Timings(milliseconds, sum(timings.errors for timings in each), per_second)


def measure(port: int, games: int, players: list[Player]) -> float:
    """Returns a lone save's median time, or infinity if the rate or the errors miss the target."""
    together = asyncio.run(save_together(port, players))
    alone = asyncio.run(save_together(port, players[:1]))
    errors = together.errors + alone.errors
    sent = len(Player(0, players[0].origin, games).save(0))
    print(
        f"| {games:,} | {together.per_second:,.0f} | {together.percentile(0.99):.0f} ms"
        f" | {alone.percentile(0.5):.2f} ms | {sent:,} | {errors} |"
    )
    return alone.percentile(0.5) if together.per_second >= 200 and not errors else math.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="an empty database; by default a temporary SQLite file")
    given = parser.parse_args().database
    with tempfile.TemporaryDirectory() as folder:
        address = given or str(Path(folder, "copies.sqlite3"))
        with Database(read_location(address)) as database:
            if database.read(select(tables.copies).limit(1)):
                sys.exit(
                    "This benchmark fills its database with made-up copies: give it an empty one."
                )
            players = {
                games: [add_player(database, games + n, games) for n in range(PLAYERS)]
                for games in HISTORIES
            }
        print("| Games | Saves a second | p99 | Median, alone | Bytes sent | Errors |")
        print("|--:|--:|--:|--:|--:|--:|")
        with server(address, "--rate-factor", "10") as port:
            times = [measure(port, games, players[games]) for games in HISTORIES * ROUNDS]
    is_flat = min(times[1::2]) < 1.25 * min(times[::2])
    sys.exit(0 if is_flat and math.inf not in times else 1)


if __name__ == "__main__":
    main()
