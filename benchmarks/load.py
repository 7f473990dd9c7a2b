"""One server under load, on loopback: `python -m benchmarks.load [--stored N] [--database URL]`

Stores a million results, all on one day, which is the worst case for a leaderboard. Then starts
`docena serve` and times pages, verified results and reads. Exits with 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from ipaddress import IPv4Address
from pathlib import Path

import psycopg
from sqlalchemy import select

from docena.analysis import daily_deal
from docena.engine import solve
from docena.locales import LANGUAGES
from docena.rules import DEFAULT_GAME, GAMES, deal
from docena.server.storage.database import Database
from docena.server.storage.leaderboard import Contest, Leaderboard
from docena.server.storage.locations import read_location
from docena.server.storage.tables import messages, results

CONTEST = Contest(DEFAULT_GAME, date(2026, 1, 1))
CONTEST_PATH = f"/api/v1/leaderboard/{CONTEST.game}/{CONTEST.day}"
PAGES = [f"/{language}/{game}" for language in LANGUAGES for game in GAMES]
STORED_AT_ONCE = 1000
MOST_SECONDS = 60
"""For each phase, whatever its count."""


@dataclass
class Timings:
    milliseconds: list[float] = field(default_factory=list)
    errors: int = 0
    per_second: float = 0

    def percentile(self, share: float) -> float:
        return sorted(self.milliseconds)[int(share * (len(self.milliseconds) - 1))]


def fill(database: Database, address: str, count: int) -> None:
    """With every move count, unaided and not, so that a rank is as much work as it can be."""
    if any(database.read(select(table).limit(1)) for table in (results, messages)):
        sys.exit("This benchmark fills its database with made-up results: give it an empty one.")
    shared = {"nickname": "Paco", "seconds": 300, "received": datetime.now(UTC)}
    shared |= CONTEST._asdict()
    for first in range(0, count, STORED_AT_ONCE):
        # Keys as spread out as hashes are, but in order, which fills the indexes much sooner.
        # Move counts take turns, as players' do: a thousand changes to one tally in a transaction
        # would leave PostgreSQL a page for each tally.
        rows = [
            shared
            | {"player": (2**256 * n // count).to_bytes(32), "moves": 52 + n % 949}
            | {"assisted": n % 2 == 1}
            for n in range(first, min(count, first + STORED_AT_ONCE))
        ]
        with database.transaction(results) as connection:
            connection.execute(results.insert(), rows)
    if not database.location.file:
        # Otherwise it tidies up after the million rows while it is being measured.
        with psycopg.connect(address, autocommit=True) as administrator:
            administrator.execute("VACUUM ANALYZE")
            administrator.execute("CHECKPOINT")


@contextmanager
def server(database: str, *more: str) -> Iterator[int]:
    """Loopback counts as a proxy, so each player has an address and the limits stay on."""
    options = ["--port", "0", "--database", database, *more]
    command = [sys.executable, "-m", "docena", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            found = process.stdout and re.search(rb"127.0.0.1:(\d+)", process.stdout.readline())
            if not found:
                sys.exit("The server did not start.")
            yield int(found[1])
        finally:
            process.terminate()


def request(method: str, path: str, player: int, body: bytes = b"") -> bytes:
    lines = [
        f"{method} {path} HTTP/1.1",
        "Host: 127.0.0.1",
        "Accept-Encoding: gzip, br",
        f"Docena-Secret: {player:032x}",
        f"Cookie: docena-copy={player:032x}",
        f"X-Forwarded-For: {IPv4Address('10.0.0.0') + player}",
        "Content-Type: application/json",
        f"Content-Length: {len(body)}",
    ]
    return "\r\n".join([*lines, "", ""]).encode() + body


async def send(
    port: int, make: Callable[[int], bytes], count: int, connections: int, expected: bytes = b""
) -> Timings:
    """An answer is an error unless it is a 200 that holds `expected`."""
    timings = Timings()
    numbers = iter(range(count))
    began = time.perf_counter()

    # Plain streams: a full HTTP client would be slower than the server that it measures.
    async def visit() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for number in numbers:
            sent = time.perf_counter()
            if sent - began > MOST_SECONDS:
                break
            writer.write(make(number))
            head = await reader.readuntil(b"\r\n\r\n")
            length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
            body = await reader.readexactly(int(length))
            timings.milliseconds.append((time.perf_counter() - sent) * 1000)
            timings.errors += not (head.startswith(b"HTTP/1.1 200") and expected in body)
        writer.close()

    async with asyncio.timeout(2 * MOST_SECONDS):
        await asyncio.gather(*(visit() for _ in range(connections)))
    timings.per_second = len(timings.milliseconds) / (time.perf_counter() - began)
    return timings


async def measure(port: int) -> tuple[Timings, Timings, Timings]:
    moves = solve(deal(CONTEST.game, daily_deal(*CONTEST)), timeout=MOST_SECONDS).moves
    fields = {"nickname": "Lola", "moves": list(map(str, moves)), "seconds": 1, "assisted": False}
    win, mine = json.dumps(fields).encode(), b'"assisted":false,"mine":true'
    print(f"Each result has {len(moves)} moves.")

    def page(number: int) -> bytes:
        return request("GET", PAGES[number % len(PAGES)], number)

    def standings(number: int) -> bytes:
        return request("GET", CONTEST_PATH, number)

    pages = await send(port, page, 30_000, 32)
    wins = await send(
        port, lambda number: request("PUT", CONTEST_PATH, number, win), 3000, 16, mine
    )
    players = len(wins.milliseconds)
    reads = await send(port, lambda number: standings(number % players), 2000, 1, mine)
    return pages, wins, reads


def report(pages: Timings, wins: Timings, reads: Timings) -> bool:
    rows = [
        ("Pages", pages, "1,000 a second", pages.per_second >= 1000),
        ("Verified results", wins, "200 a second", wins.per_second >= 200),
        ("Leaderboard reads", reads, "p99 under 20 ms", reads.percentile(0.99) < 20),
    ]
    print("| Requests | Count | A second | Median | p99 | Errors | Target |")
    print("|---|--:|--:|--:|--:|--:|---|")
    for name, timings, target, is_met in rows:
        print(
            f"| {name} | {len(timings.milliseconds):,} | {timings.per_second:,.0f}"
            f" | {timings.percentile(0.5):.1f} ms | {timings.percentile(0.99):.1f} ms"
            f" | {timings.errors} | {target}{'' if is_met else ': MISSED'} |"
        )
    return all(is_met and not timings.errors for _, timings, _, is_met in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=1_000_000, help="results stored beforehand")
    parser.add_argument("--database", help="an empty database; by default a temporary SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        address = options.database or str(Path(folder, "load.sqlite3"))
        with Database(read_location(address)) as database:
            print(f"Storing {options.stored:,} results ...", flush=True)
            fill(database, address, options.stored)
            with server(address) as port:
                pages, wins, reads = asyncio.run(measure(port))
            total = Leaderboard(database).standings(CONTEST, "", 1).total
    is_good = report(pages, wins, reads)
    lost = options.stored + len(wins.milliseconds) - wins.errors - total
    print(f"The leaderboard ends with {total:,} results; {lost} acknowledged ones are missing.")
    sys.exit(0 if is_good and not lost else 1)


if __name__ == "__main__":
    main()
