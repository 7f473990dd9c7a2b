"""From a move to its verdict, in Chromium: `python -m benchmarks.coach [POSITIONS.jsonl]`."""

from __future__ import annotations

import json
import random
import statistics
import sys
from collections import Counter
from pathlib import Path

from benchmarks.harness import chromium, open_table, percentile, phone, serving
from docena.rules import Record, read_board

POSITIONS = Path(__file__).parents[1] / "tests/data/positions/bakers-dozen.jsonl"

# Starts once the page has settled, so that only the move's own work is counted.
_TIME_MOVE = """async (move) => {
    const { body } = document;
    const verdict = () => new Promise((resolve) => {
        const check = () => body.dataset.verdict !== "thinking" && resolve(body.dataset.verdict);
        new MutationObserver(check).observe(body, { attributes: true });
        check();
    });
    const painted = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go, 20)));
    await verdict();
    await painted();
    const tasks = new PerformanceObserver((list) => long.push(...list.getEntries())), long = [];
    tasks.observe({ type: "longtask" });
    document.getElementById("command-text").value = move;
    const began = performance.now();
    document.getElementById("command").requestSubmit();
    const answer = await verdict();
    const ms = performance.now() - began;
    await painted();
    return { answer, ms, long: [...long, ...tasks.takeRecords()].length };
}"""


def main() -> None:
    file = Path(sys.argv[1]) if len(sys.argv) > 1 else POSITIONS
    rows = [json.loads(line) for line in file.read_text().splitlines()]
    chance = random.Random(1)
    results = []
    with serving() as site, chromium() as browser:
        page = phone(browser)
        page.on("console", lambda message: print("console:", message.text))
        page.on("pageerror", lambda error: print("error:", error))
        page.emulate_media(reduced_motion="reduce")
        for row in rows:
            position = read_board(row["board"], row["game"])
            if moves := position.moves():
                open_table(page, site + Record(position).link()[1:] + "&afresh")
                results.append(page.evaluate(_TIME_MOVE, str(chance.choice(moves))))
    times = [result["ms"] for result in results]
    print(f"{len(results)} moves:", dict(Counter(result["answer"] for result in results)))
    print(
        f"move to verdict: median {statistics.median(times):.1f} ms, "
        f"p95 {percentile(times, 95):.1f} ms, slowest {max(times):.0f} ms"
    )
    print("main-thread tasks over 50 ms:", sum(result["long"] for result in results))


if __name__ == "__main__":
    main()
