"""Seeded random input. The table must always match Python's replay of the saved moves."""

import random

import pytest

from docena.rules import deal
from tests.browser.driving import slots_of

SIZES = [(320, 568), (360, 640), (844, 390), (568, 320), (900, 700)]
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Space", "Escape", *"zzyhdgbf"]
SETTINGS = {
    "bakers-dozen": {},
    "spanish": {"autoPlay": True, "leftHanded": True},
    "good-measure": {"warn": True, "showVerdict": True},
    "klondike-3": {"autoPlay": True, "speed": "fast"},
}

# The game on the table, as its own link tells it.
READ_LINK = """async () => {
    let link;
    navigator.clipboard.writeText = async (text) => (link = text);
    const said = document.querySelector("#notice-text");
    await new Promise((go) => {
        const observer = new MutationObserver(
            () => said.textContent === "Enlace copiado." && go(observer.disconnect()));
        observer.observe(said, { childList: true, subtree: true });
        document.querySelector('[data-action="share"]').click();
    });
    document.querySelector("#notice .button:last-child")?.click();
    return link;
}"""


def replay(table, game):
    query = dict(
        part.split("=") for part in table.page.evaluate(READ_LINK).split("?")[1].split("&")
    )
    return deal(game, int(query["deal"])).replay(filter(None, query.get("moves", "").split(".")))


FULL_RUNS = [pytest.param(game, 600, marks=pytest.mark.slow) for game in SETTINGS]


@pytest.mark.parametrize(("game", "steps"), [("klondike-3", 60), *FULL_RUNS])
def test_random_input_never_breaks_the_table(device, game, steps):
    chance = random.Random(game)
    table = device(SIZES[1], SETTINGS[game], reduced_motion="no-preference").open(game, deal=7)
    page, position, seen = table.page, deal(game, 7), set()
    area = page.locator("#table").bounding_box()

    def anywhere():
        # Above the notice, whose buttons could start a game on a deal that the seed does not fix.
        x, y = chance.uniform(0, area["width"]), chance.uniform(0, area["height"] - 120)
        return area["x"] + x, area["y"] + y

    for step in range(steps):
        roll = chance.random()
        if roll < 0.25:
            page.mouse.click(*anywhere())
        elif roll < 0.4:
            page.mouse.move(*anywhere())
            page.mouse.down()
            page.mouse.move(*anywhere())
            if chance.random() < 0.2:
                page.keyboard.press(chance.choice(KEYS))
            page.mouse.up()
        elif roll < 0.65 and (legal := position.moves()):
            table.drag(chance.choice(legal))
        elif roll < 0.96:
            page.locator('[data-slot][tabindex="0"]').focus()
            page.keyboard.press(chance.choice(KEYS))
        elif roll < 0.99:
            width, height = chance.choice(SIZES)
            page.set_viewport_size({"width": width, "height": height})
            area = page.locator("#table").bounding_box()
        else:
            assert table.reload().shows(position), step
        position = replay(table, game)
        slots = table.slots()
        assert sum(map(len, slots.values())) == 52, step
        assert slots == slots_of(position), step
        seen.add(position)
    assert len(seen) > steps // 60


PLAY_GAMES = """async (count) => {
    const press = (action) => document.querySelector(`[data-action="${action}"]`).click();
    for (let game = 0; game < count; game++) {
        press("new");
        for (let move = 0; move < 4; move++) {
            press("hint");
            while (!document.body.dataset.hint) await new Promise((go) => setTimeout(go));
            // After a new goal, the first click only shows the move.
            while (document.body.dataset.hint) document.querySelector("#notice .primary").click();
        }
    }
    // A running clock is saved every five seconds, and each save holds some listeners for a moment.
    press("pause");
    do await new Promise((go) => setTimeout(go, 500));
    while (Object.keys(localStorage).some((key) => key.startsWith("docena.unsaved")));
}"""


@pytest.mark.timeout(900)
def test_200_games_leave_no_nodes_listeners_or_objects_behind(table):
    table.open()
    browser = table.page.context.new_cdp_session(table.page)

    def held_after(count):
        table.page.evaluate(PLAY_GAMES, count)
        for _ in range(2):
            browser.send("HeapProfiler.collectGarbage")
        counters = browser.send("Memory.getDOMCounters")
        heap = browser.send("Runtime.getHeapUsage")["usedSize"]
        table.page.evaluate("""document.querySelector('[data-action="pause"]').click()""")
        return counters["nodes"], counters["jsEventListeners"], heap

    nodes, listeners, heap = held_after(200)  # The compiler is still warming up before then.
    later_nodes, later_listeners, later_heap = held_after(200)
    # A notice or a Worker accounts for a few. One left behind by each game would make 200.
    assert later_nodes <= nodes + 50
    assert later_listeners <= listeners + 50
    # One leaked game is about 20 kB, so all of them would be 4 MB.
    assert later_heap <= heap + 600_000
