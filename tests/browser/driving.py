"""Plays on the page as a person does, and reads the table back."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from docena.rules import DECK, DRAW, FOUNDATION, SUITS, Move

PHONE = (360, 640)
SIDEWAYS = (844, 390)
DESKTOP = (1100, 720)
HOME_NETWORK_NAME = "docena.test"

READ_SLOTS = """() => Object.fromEntries([...document.querySelectorAll("[data-slot]")].map(
    (slot) => [slot.dataset.slot, [...slot.querySelectorAll(".card")].map(
        (card) => card.dataset.card ?? "?")]))"""

# The middle of a card's strip, or of a slot, once everything has landed.
FIND_POINTS = """(selectors) => selectors.map((selector) => {
    const found = [...document.querySelectorAll(selector)].at(-1);
    const { x, y, width } = found.getBoundingClientRect();
    return [x + width / 2, y + 6];
})"""

STORED = """(store) => new Promise((resolve) => {
    indexedDB.open("docena").onsuccess = ({ target: { result } }) => {
        result.transaction(store).objectStore(store).getAll().onsuccess = (event) => {
            result.close();
            resolve(event.target.result);
        };
    };
})"""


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


class Table:
    def __init__(self, page, base):
        self.page = page
        self.base = base
        self.body = page.locator("body")
        self.notice = page.locator("#notice")

    def open(self, game="bakers-dozen", language="es", **query):
        self.page.goto(f"{self.base}{language}/{game}" + (f"?{urlencode(query)}" if query else ""))
        return self.ready()

    def lay(self, position, language="es"):
        return self.open(position.game.name, language, board=str(position))

    def ready(self):
        self.page.wait_for_selector("body[data-status]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def another_tab(self):
        return Table(self.page.context.new_page(), self.base)

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def action(self, name):
        return self.page.locator(f'[data-action="{name}"]')

    def press(self, name):
        if not self.action(name).is_visible() and name not in ("finish", "rewind"):
            self.page.click('[data-opens="menu"]')
        self.action(name).click()

    def panel(self, name):
        self.page.click('[data-opens="menu"]')
        if name != "menu":
            self.page.click(f'#menu [data-opens="{name}"]')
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

    def marked(self, mark):
        """The cards and empty slots that carry a mark."""
        read = "(all) => all.map((one) => one.dataset.card ?? one.dataset.slot)"
        return sorted(self.page.locator(f"#table .{mark}").evaluate_all(read))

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

    def hint(self):
        self.press("hint")
        self.page.wait_for_selector("body[data-hint]")
        return Move.parse(self.body.get_attribute("data-hint"))
