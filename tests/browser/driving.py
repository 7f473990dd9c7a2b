"""Plays on the page as a person does, and reads the table back."""

import json
from contextlib import contextmanager
from functools import cached_property
from urllib.parse import urlencode

from playwright.sync_api import expect

from docena.rules import DECK, DRAW, FOUNDATION, SUITS, Move, deal
from tests.examples import win_from

PHONE = (360, 640)
SIDEWAYS = (844, 390)
DESKTOP = (1100, 720)
HOME_NETWORK_NAME = "docena.test"

READ_SLOTS = """() => Object.fromEntries([...document.querySelectorAll("[data-slot]")].map(
    (slot) => [slot.dataset.slot, [...slot.querySelectorAll(".card")].map(
        (card) => card.dataset.card ?? "?")]))"""

# The middle of a card's strip, or of a slot. If the table has changed size, the cards first follow.
# An observer waits for that, since a test may have stopped the page's timers and frames.
FIND_POINTS = """async (selectors) => {
    const table = document.querySelector(".table");
    const size = `${table?.clientWidth} ${table?.clientHeight}`;
    if (table && size !== window.tableSize) {
        await new Promise((go) => new ResizeObserver(go).observe(table));
    }
    window.tableSize = size;
    return selectors.map((selector) => {
        const found = [...document.querySelectorAll(selector)].at(-1);
        const { x, y, width } = found.getBoundingClientRect();
        return [x + width / 2, y + 6];
    });
}"""

# Cards follow a change of the table's size in the next frame.
NEXT_FRAME = "new Promise((go) => requestAnimationFrame(() => setTimeout(go)))"

STORED = """(store) => new Promise((resolve) => {
    indexedDB.open("docena-saves").onsuccess = ({ target: { result } }) => {
        result.transaction(store).objectStore(store).getAll().onsuccess = (event) => {
            result.close();
            resolve(JSON.parse(JSON.stringify(event.target.result)));
        };
    };
})"""

OPEN_DIALOG = """(name) => {
    document.querySelector('[data-opens="menu"]').click();
    document.querySelector(`#menu [data-opens="${name}"]`)?.click();
}"""

IS_READY = """() => document.body?.dataset.status
    && document.querySelector("#backup-in-file")?.childElementCount !== 0"""

# A person pauses between taps on different things, and a script does not. So that no test need
# sleep, each press seems to come a second after the one before.
UNHURRIED = """{
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    let paused = 0;
    addEventListener("pointerdown", ({ isPrimary }) => (paused += isPrimary ? 1000 : 0), true);
    const later = { get() { return get.call(this) + paused; } };
    Object.defineProperty(Event.prototype, "timeStamp", later);
}"""

UNFOLD = "(all) => all.map((fold) => (fold.open = true))"

# Through the box for typed moves, in one go: for moves that only set the scene.
PLAY = """(moves) => {
    for (const move of moves) {
        document.getElementById("command-text").value = move;
        document.getElementById("command").requestSubmit();
    }
}"""

# The browser's calendar, which `set_time` moves. Timers keep their real pace.
SHIFT_DATES = """{
    const Real = Date, now = () => Real.now() + Number(localStorage["test.shift"] ?? 0);
    window.setTime = (ms) => (localStorage["test.shift"] = ms - Real.now());
    window.Date = class extends Real {
        constructor(...parts) { parts.length ? super(...parts) : super(now()); }
        static now = now;
    };
}"""

# Keeps each search for a par from starting until `releasePars()`, and counts them.
HOLD_PARS = """{
    const { postMessage } = Worker.prototype;
    let held = [];
    window.parsAsked = 0;
    window.releasePars = () => { held?.forEach((go) => go()); held = null; };
    Worker.prototype.postMessage = function (order) {
        const go = () => postMessage.call(this, order), isPar = order.job?.question === "par";
        parsAsked += isPar;
        if (isPar && held) held.push(go);
        else go();
    };
}"""

NO_STORAGE = {
    "blocked": """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
            get() { throw new DOMException("", "SecurityError"); },
        });""",
    "full": """IDBObjectStore.prototype.put = Storage.prototype.setItem =
        () => { throw new DOMException("", "QuotaExceededError"); };""",
}


def slots_of(position):
    """What the page should show for a position."""
    slots = {
        str(number): ["?" if card in position.face_down else str(card) for card in pile]
        for number, pile in enumerate(position.piles, 1)
    }
    for suit, height in zip(SUITS, position.foundations, strict=True):
        slots[f"F{suit}"] = [str(c) for c in DECK if c.suit == suit and c.rank <= height]
    if position.game.draw:
        slots |= {"stock": ["?"] * len(position.stock), "waste": list(map(str, position.waste))}
    return slots


def target_slot(move):
    if move == DRAW:
        return "stock"
    return f"F{move.card.suit}" if move.to == FOUNDATION else str(move.to)


def top_of(slot):
    return f'[data-slot="{slot}"], [data-slot="{slot}"] .card'


class Tab:
    """One tab of a browser."""

    def __init__(self, page, base):
        self.page = page
        self.base = base
        self.body = page.locator("body")
        self.notice = page.locator("#notice")

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def open(self, game="bakers-dozen", language="es", **query):
        self.page.goto(f"{self.base}{language}/{game}" + (f"?{urlencode(query)}" if query else ""))
        return self.ready()

    def lay(self, position, language="es"):
        return self.open(position.game.name, language, board=str(position))

    def enter(self):
        """Opens the site's own address."""
        self.page.goto(self.base)
        return self.ready()

    def ready(self):
        """The table can be played, and the page's second script has started."""
        self.page.wait_for_function(IS_READY)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def another_tab(self):
        return Tab(self.page.context.new_page(), self.base)

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def action(self, name):
        return self.page.locator(f'[data-action="{name}"]')

    def press(self, name):
        if name in ("review", "watch", "share", "tutorial", "download"):
            self.page.click('[data-opens="menu"]')
            self.page.locator("#menu details").evaluate_all(UNFOLD)
        self.action(name).click()

    def dialog(self, name):
        """Opens it without the mouse, which would wait several frames for each button."""
        self.page.evaluate(OPEN_DIALOG, name)
        return self.page.locator(f"#{name}")

    def choose(self, label):
        self.notice.get_by_role("button", name=label).click()

    def slots(self):
        return self.page.evaluate(READ_SLOTS)

    def stored(self, store="games"):
        return self.page.evaluate(STORED, store)

    def expect(self, attribute, value):
        expect(self.body).to_have_attribute(f"data-{attribute}", value)

    def shows(self, position):
        return self.slots() == slots_of(position)

    def comes_to_show(self, position):
        """For a change that waits for storage or for another tab."""
        for _ in range(400):
            if self.shows(position):
                return True
            self.page.wait_for_timeout(25)
        return False

    def deal_number(self):
        return int(self.body.get_attribute("data-deal"))

    def marked(self, mark):
        """The cards and empty slots that carry a mark."""
        read = "(all) => all.map((one) => one.dataset.card ?? one.dataset.slot)"
        return sorted(self.page.locator(f".table .{mark}").evaluate_all(read))

    def points(self, *selectors):
        return self.page.evaluate(FIND_POINTS, selectors)

    def click_card(self, card, **options):
        self.page.mouse.click(*self.points(f'[data-card="{card}"]')[0], **options)

    def click_slot(self, slot):
        self.page.mouse.click(*self.points(top_of(slot))[0])

    def drag(self, *moves):
        mouse = self.page.mouse
        for move in (Move.parse(str(move)) for move in moves):
            if move == DRAW:
                self.click_slot("stock")
                continue
            start, end = self.points(f'[data-card="{move.card}"]', top_of(target_slot(move)))
            mouse.move(*start)
            mouse.down()
            mouse.move(*end)
            mouse.up()

    def type(self, *lines):
        box = self.page.locator("#command-text")
        box.focus()
        for line in lines:
            self.page.keyboard.insert_text(str(line))
            self.page.keyboard.press("Enter")

    def play(self, *moves):
        self.page.evaluate(PLAY, list(map(str, moves)))
        return self

    def advance(self, position, count=None):
        """Plays some moves of a win from `position`, or all. Returns where they lead."""
        self._leaves_review()
        assert self.comes_to_show(position)
        moves = win_from(position)[:count]
        self.play(*moves)
        return position.replay(moves)

    def read_reason(self, words):
        """Steps through the reason that the element `words` tells, and returns each page's text."""
        self.page.wait_for_selector(".reason-steps")
        pages = [self.page.locator(words).text_content()]
        while self.page.locator('.primary[data-action="reason-on"]').count():
            self.press("reason-on")
            pages.append(self.page.locator(words).text_content())
        return [" ".join(text.split()) for text in pages]

    def retry(self):
        self.page.click("#review-retry")
        return self._leaves_review()

    def _leaves_review(self):
        """A review may already show the cards of the game that follows it."""
        expect(self.body).not_to_have_attribute("data-mode", "reviewing")
        return self

    def begin(self, game="bakers-dozen", moves=3):
        """Plays a few moves of the game that the page deals. Returns where they lead."""
        return self.advance(deal(game, self.open(game).deal_number()), moves)

    @contextmanager
    def opening(self):
        """Waits for a game to be opened in the page, even one that looks like the last."""
        self.page.evaluate("history.replaceState({ ...history.state, kept: null }, '')")
        yield
        self.page.wait_for_function("() => history.state.kept")

    def open_number(self, number):
        self.dialog("deal").locator("details").evaluate_all(UNFOLD)
        self.page.fill("#deal-number", str(number))
        self.page.keyboard.press("Enter")

    def open_daily(self):
        self.daily().locator("#daily-play").click()

    def daily(self):
        """The daily deal's dialog, once it has read the games."""
        dialog = self.dialog("daily")
        dialog.locator("#calendar button").first.wait_for()
        return dialog

    def statistics(self):
        dialog = self.dialog("statistics")
        dialog.locator('#statistics-figures[aria-busy="false"]').wait_for()
        return dialog

    def figures(self, *names):
        """Some of the statistics. The dialog is closed again."""
        read = "(all) => all.map((one) => [one.dataset.figure, one.textContent])"
        figures = dict(self.statistics().locator("[data-figure]").evaluate_all(read))
        self.page.keyboard.press("Escape")
        return tuple(int(figures[name]) for name in names)

    def follow(self, link):
        with self.page.expect_navigation():
            link.click()
        return self.ready()

    def back_up(self):
        with self.page.expect_download() as download:
            self.dialog("backup").locator("#backup-save").click()
        self.page.keyboard.press("Escape")
        return json.loads(download.value.path().read_bytes())

    def restore(self, backup):
        """Returns what the page says of it. The dialog is closed again."""
        content = backup if isinstance(backup, bytes) else json.dumps(backup).encode()
        result = self.dialog("backup").locator("#backup-result")
        file = {"name": "copy.json", "mimeType": "application/json", "buffer": content}
        self.page.set_input_files("#backup-file", file)
        expect(result).to_contain_text(".")
        said = result.inner_text()
        self.page.keyboard.press("Escape")
        return said

    def set_time(self, moment, zone):
        """The time is the whole browser's, and the zone this tab's."""
        if self.page.url == "about:blank":
            self.page.context.add_init_script(SHIFT_DATES)
            self.page.goto(f"{self.base}robots.txt")
        self.page.evaluate("setTime", moment.timestamp() * 1000)
        self.set_zone(zone)

    def set_zone(self, zone):
        self.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})

    def release_pars(self):
        self.page.evaluate("releasePars()")
        return self

    def detours(self):
        """In the review of a win, once it has searched: the steps that it lists."""
        expect(self.page.locator("#review-detours")).to_have_attribute("aria-busy", "false")
        read = "(all) => all.map((one) => Number(one.dataset.detour))"
        return self.page.locator("[data-detour]").evaluate_all(read)

    def hinted_move(self):
        """Asks until the move itself is shown, which after a new goal takes a second tap."""
        move = self.hint()
        if not self.marked("hint-target"):
            self.press("hint")
            self.page.wait_for_selector(".hint-target")
        return move

    def hint(self):
        self.press("hint")
        self.page.wait_for_selector("body[data-hint]")
        return Move.parse(self.body.get_attribute("data-hint"))
