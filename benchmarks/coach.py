"""How soon verdicts and hints come: `python -m benchmarks.coach [POSITIONS.jsonl]`."""

from __future__ import annotations

import json
import random
import statistics
import sys
from collections import Counter
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.harness import chromium, open_table, percentile, phone, serving
from docena.rules import Position, Record, deal, read_board

POSITIONS = Path(__file__).parents[1] / "tests/data/positions/bakers-dozen.jsonl"
DEALS_DURING_PAR = 30
# The page begins on a par 1.5 s after the deal.
PAR_AT_WORK_MS = 1600
# Chromium runs out of addresses for engines when one tab loads hundreds of pages in a minute.
LOADS_A_TAB = 25

# Starts once the page has settled, so that only the move's own work is counted.
_TIME_MOVE = """async (move) => {
    const { body } = document;
    const verdict = () => new Promise((resolve) => {
        const check = () => body.dataset.verdict !== "thinking" && resolve(body.dataset.verdict);
        new MutationObserver(check).observe(body, { attributes: true });
        check();
    });
    const painted = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go, 20)));
    const timeHint = () => new Promise((resolve) => {
        const asked = performance.now();
        const check = () => body.dataset.hint && resolve(performance.now() - asked);
        new MutationObserver(check).observe(body, { attributes: true });
        document.querySelector('[data-action="hint"]').click();
    });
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
    const hint = answer === "winnable" && body.dataset.status === "playing" ? await timeHint() : 0;
    return { answer, ms, hint, long: [...long, ...tasks.takeRecords()].length };
}"""


def _new_tab(browser: Browser) -> Page:
    page = phone(browser)
    page.on("console", lambda said: print("console:", said.text) if said.type == "error" else None)
    page.on("pageerror", lambda error: print("error:", error))
    page.emulate_media(reduced_motion="reduce")
    return page


def _measure(browser: Browser, site: str, positions: list[Position], wait_ms: int = 0) -> None:
    chance = random.Random(1)
    results = []
    movable = [position for position in positions if position.moves()]
    for first in range(0, len(movable), LOADS_A_TAB):
        page = _new_tab(browser)
        for position in movable[first : first + LOADS_A_TAB]:
            open_table(page, site + Record(position).link()[1:] + "&afresh")
            page.wait_for_timeout(wait_ms)
            results.append(page.evaluate(_TIME_MOVE, str(chance.choice(position.moves()))))
        page.context.close()
    print(f"{len(results)} moves:", dict(Counter(result["answer"] for result in results)))
    for name, key in (("move to verdict", "ms"), ("tap to hint", "hint")):
        times = [result[key] for result in results if result[key]] or [0]
        print(
            f"{name}: median {statistics.median(times):.1f} ms, "
            f"p95 {percentile(times, 95):.1f} ms, slowest {max(times):.0f} ms"
        )
    print("main-thread tasks over 50 ms:", sum(result["long"] for result in results))


def main() -> None:
    file = Path(sys.argv[1]) if len(sys.argv) > 1 else POSITIONS
    rows = [json.loads(line) for line in file.read_text().splitlines()]
    with serving() as site, chromium() as browser:
        _measure(browser, site, [read_board(row["board"], row["game"]) for row in rows])
        print("\nWhile par is being worked out")
        deals = [deal(rows[0]["game"], number + 1) for number in range(DEALS_DURING_PAR)]
        _measure(browser, site, deals, PAR_AT_WORK_MS)


if __name__ == "__main__":
    main()
