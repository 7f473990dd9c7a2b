"""How soon Klondike's hints come in the page: `python -m benchmarks.klondike_hints [DEALS]`."""

from __future__ import annotations

import statistics
import sys
from itertools import count, islice

from benchmarks.harness import chromium, open_table, percentile, phone, serving
from docena.engine import Verdict, solve
from docena.rules import deal

# Each hint is asked for in the same instant as the last move, so nothing can have been prepared.
_FOLLOW_HINTS = """async () => {
    const { body } = document, times = [], long = [];
    const tasks = new PerformanceObserver((list) => long.push(...list.getEntries()));
    tasks.observe({ type: "longtask" });
    while (body.dataset.status !== "won") {
        const asked = performance.now();
        await new Promise((resolve) => {
            const watcher = new MutationObserver(() => {
                if (body.dataset.hint) resolve(watcher.disconnect());
            });
            watcher.observe(body, { attributes: true });
            document.querySelector('[data-action="hint"]').click();
        });
        times.push(performance.now() - asked);
        document.querySelector("#notice .primary").click();
        await new Promise((resolve) => setTimeout(resolve));
    }
    return { times, long: long.length };
}"""


def main() -> None:
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    with serving() as site, chromium() as browser:
        for game in ("klondike", "klondike-3"):
            winnable = (n for n in count(1) if solve(deal(game, n)).verdict == Verdict.WINNABLE)
            page, times, long_tasks = phone(browser), [], 0
            page.emulate_media(reduced_motion="reduce")
            for number in islice(winnable, deals):
                open_table(page, f"{site}en/{game}?deal={number}")
                played = page.evaluate(_FOLLOW_HINTS)
                times += played["times"]
                long_tasks += played["long"]
            print(
                f"{game}: {len(times)} hints, median {statistics.median(times):.0f} ms,"
                f" p95 {percentile(times, 95):.0f} ms, slowest {max(times):.0f} ms,"
                f" {long_tasks} main-thread tasks over 50 ms"
            )


if __name__ == "__main__":
    main()
