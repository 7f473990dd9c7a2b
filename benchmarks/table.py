"""The table's size and speed: `python -m benchmarks.table [bytes] [input] [statistics]`."""

from __future__ import annotations

import json
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.harness import chromium, open_table, percentile, phone, serving
from docena.engine import solve
from docena.rules import FOUNDATION, deal

FINGER_DOWN_MS = 50
SLOWED_RUNS = 5
STORED_GAMES = 20_000
BACKUP = Path(__file__).parents[1] / "tests/data/backup-1.json"

_NOTE_READY = """new MutationObserver(() => (window.readyAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-status"] })"""

_BYTES = """() => {
    const all = performance.getEntries().filter((entry) => entry.transferSize);
    const sum = (entries) => entries.reduce((total, entry) => total + entry.transferSize, 0);
    return [sum(all.filter((entry) => entry.startTime <= readyAt)), sum(all)];
}"""

# Event Timing is what browsers report as INP. It rounds to 8 ms and omits what is under 16.
_TIME_INPUT = """() => {
    window.slowest = {};
    new PerformanceObserver((list) => {
        for (const { interactionId: id, duration } of list.getEntries())
            if (id) slowest[id] = Math.max(slowest[id] ?? 0, duration);
    }).observe({ type: "event", durationThreshold: 16 });
}"""

_TOP_POINT = """(selector) => {
    const { x, y, width } = [...document.querySelectorAll(selector)].at(-1).getBoundingClientRect();
    return [x + width / 2, y + 8];
}"""


def measure_bytes(browser: Browser, site: str) -> None:
    for encoding in ("br", "gzip"):
        page = phone(browser)
        page.add_init_script(_NOTE_READY)
        page.set_extra_http_headers({"Accept-Encoding": encoding})
        open_table(page, f"{site}es/bakers-dozen")
        page.wait_for_load_state("networkidle")
        playable, everything = (size / 1000 for size in page.evaluate(_BYTES))
        print(f"{encoding}: {playable:.1f} kB until playable, {everything:.0f} kB in all")
        page.context.close()


def measure_input(browser: Browser, site: str) -> None:
    for slowdown in (*[4] * SLOWED_RUNS, 1):
        _win_by_tapping(browser, site, "bakers-dozen", slowdown)


def _win_by_tapping(browser: Browser, site: str, game: str, slowdown: int) -> None:
    page = phone(browser)
    page.add_init_script("""localStorage["docena.settings"] = '{"askFirst": true}'""")
    open_table(page, f"{site}es/{game}?deal=1")
    page.wait_for_timeout(4000)
    page.evaluate(_TIME_INPUT)
    send = page.context.new_cdp_session(page).send
    send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    position, taps = deal(game, 1), 0
    for move in solve(position).moves:
        slot = f"F{move.card.suit}" if move.card and move.to == FOUNDATION else move.to or "stock"
        targets = [f'[data-card="{move.card}"]'] if move.card else []
        if not move.card or sum(other.card == move.card for other in position.moves()) > 1:
            targets.append(f'[data-slot="{slot}"], [data-slot="{slot}"] .card')
        for target in targets:
            x, y = page.evaluate(_TOP_POINT, target)
            send(
                "Input.dispatchTouchEvent",
                {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]},
            )
            page.wait_for_timeout(FINGER_DOWN_MS)
            send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(350)
        taps += len(targets)
        position = position.play(move)
    page.wait_for_selector('body[data-status="won"]')
    times = page.evaluate("Object.values(slowest)")
    times += [16] * (taps - len(times))
    print(
        f"tap to paint, CPU slowed {slowdown}x, {taps} taps: "
        f"median {statistics.median(times):.0f} ms, p95 {percentile(times, 95):.0f} ms"
    )
    page.context.close()


# The two records that each searched loss leaves.
ADD_MISTAKES = """(count) => new Promise((done) => {
    indexedDB.open("docena-saves").onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction("records", "readwrite");
        const put = (key, record) => transaction.objectStore("records").put(
            JSON.stringify({ version: 1, ...record }), key);
        for (let at = 0; at < count; at++) {
            const [game, board] = ["bakers-dozen", String(at).padEnd(220)];
            const facts = { move: "5C-12", kind: "burying", card: "8H", length: 2, begun: at };
            put(`mistake ${game} ${at}`, { game, board, at, ...facts });
            put(`studied ${game} ${at}`, { line: String(at) });
        }
        transaction.oncomplete = () => done(result.close());
    };
})"""


def measure_statistics(browser: Browser, site: str) -> None:
    backup = json.loads(BACKUP.read_text())
    line = solve(deal("bakers-dozen", 1)).moves
    played = {"start": 1, "moves": ".".join(map(str, line)), "cursor": len(line), "ms": 1000}
    won = next(game for game in backup["games"] if "win" in game) | played
    win = won["win"] | {"moves": played["moves"]}
    backup["games"] = [won | {"id": str(n), "win": win | {"at": n}} for n in range(STORED_GAMES)]
    page = phone(browser)
    page.set_default_timeout(300_000)

    def timed_statistics() -> float:
        page.click('[data-opens="menu"]')
        began = time.perf_counter()
        page.dispatch_event('[data-opens="statistics"]', "click")
        page.wait_for_selector("#history li")
        return time.perf_counter() - began

    open_table(page, f"{site}en/bakers-dozen")
    page.click('[data-opens="menu"]')
    page.click('[data-opens="backup"]')
    content = json.dumps(backup).encode()
    began = time.perf_counter()
    page.set_input_files("#backup-file", {"name": "b.json", "mimeType": "", "buffer": content})
    page.get_by_text("games restored").wait_for()
    restored = time.perf_counter()
    open_table(page, f"{site}en/bakers-dozen")
    opened = time.perf_counter()
    page.evaluate(ADD_MISTAKES, STORED_GAMES // 2)
    print(
        f"{STORED_GAMES} games stored: restored in {restored - began:.1f} s, table in "
        f"{(opened - restored) * 1000:.0f} ms, statistics in {timed_statistics() * 1000:.0f} ms"
    )
    began = time.perf_counter()
    page.dispatch_event('[name="statistics-page"][value="progress"]', "click")
    page.wait_for_selector("[data-chart]")
    print(f"their progress in {(time.perf_counter() - began) * 1000:.0f} ms")


def main() -> None:
    measures = {"bytes": measure_bytes, "input": measure_input, "statistics": measure_statistics}
    with serving("--url", "https://example.org/") as site, chromium() as browser:
        for name in sys.argv[1:] or measures:
            measures[name](browser, site)


if __name__ == "__main__":
    main()
