"""The solver's page beside a table of real cards, of which it knows only those that were seen."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from docena.rules import deal
from tests.boards.cases import sample
from tests.browser.driving import PHONE, slots_of
from tests.browser.test_solver_page import SolverPage
from tests.examples import board

# Waits for the adviser, and reads the panel in one go.
READ_PANEL = """() => {
    const state = document.querySelector("[data-advice]")?.dataset.advice;
    const all = (selector, name) => [...document.querySelectorAll(selector)].map(
        (one) => one.dataset[name]);
    return state && state !== "thinking" && {
        state,
        move: document.getElementById("walk-move").textContent,
        route: document.getElementById("walk-route").textContent,
        cards: all("#walk-move [data-names]", "names"),
        named: [...all("#walk-panel [data-names]", "names"), ...all("[data-card]", "card")],
        offered: all("[data-name]:enabled", "name"),
    };
}"""
CLICK = "(selector) => document.querySelector(selector).click()"


class RealTable:
    """Someone who does with real cards what the page says, going by its words alone."""

    def __init__(self, solver, position, hidden=None):
        self.solver, self.page, self.position = solver, solver.page, position
        self.hidden = set(map(str, hidden or {*position.face_down, *position.stock}))

    def panel(self):
        return self.page.wait_for_function(READ_PANEL, polling=20, timeout=120_000).json_value()

    def moves(self, panel):
        if not (draws := re.search(r"(?i)roba (una|\d+) ve", panel["move"])):
            pile = re.search(r"→ pila (\d)", panel["route"])
            return [f"{panel['cards'][0]}-{pile[1] if pile else 'F'}"]
        count = 1 if draws[1] == "una" else int(draws[1])
        if "vuelta" in panel["move"]:
            count += 1 - (-len(self.position.stock) // self.position.game.draw)
        return ["D"] * count

    def step(self):
        """Returns whether there was one to make."""
        panel = self.panel()
        # The page works out the last card by itself.
        self.hidden = self.hidden if len(self.hidden) > 1 else set()
        assert not self.hidden.intersection(panel["named"])
        slots = slots_of(self.position)
        slots["waste"] = ["?" if card in self.hidden else card for card in slots["waste"]]
        assert self.solver.tab.slots() == slots
        if panel["state"] not in ("step", "asking"):
            return False
        self.position = self.position.replay(self.moves(panel))
        if "hasta" in panel["move"]:
            assert panel["cards"] == [str(self.position.waste[-1])]
        slots = slots_of(self.position)
        slots["waste"] = slots["waste"][-self.position.game.draw :]
        turned = [card for cards in slots.values() for card in cards if card in self.hidden]
        assert set(panel["offered"]) == (self.hidden if turned else set())
        for card in turned[: len(self.hidden) - 1]:
            self.name(card)
        self.hidden -= set(turned)
        if not turned:
            self.page.evaluate(CLICK, "#walk-forward")
        return True

    def name(self, card):
        self.page.evaluate(CLICK, f'[data-name="{card}"]')

    def until_asked(self):
        while self.panel()["state"] != "asking":
            assert self.step()
        return self.panel()

    def to_the_end(self):
        while self.step():
            pass
        return self.panel()["state"]


@pytest.fixture
def solver(device):
    return SolverPage(device(PHONE))


def sit_down(solver, start):
    solver.page.select_option("#solver-game", start.game.name)
    for pile in start.piles:
        solver.page.click(f'[data-pick="{pile[-1]}"]')
    solver.press("Dime qué jugar")
    return RealTable(solver, start)


def paste(solver, text):
    solver.page.select_option("#solver-game", "klondike")
    solver.paste(text)
    solver.press("Poner en la mesa")
    solver.press("Dime qué jugar")


def cannot_be_lost():
    """With each pile in falling order and a draw of one, the lowest card can always go home."""
    start = deal("klondike", 1)
    piles = tuple(tuple(sorted(pile, reverse=True)) for pile in start.piles)
    return replace(start, piles=piles, face_down=frozenset(c for pile in piles for c in pile[:-1]))


@pytest.mark.timeout(900)
def test_a_deal_is_played_to_the_win_across_reloads_and_a_wrongly_named_card(solver):
    table = sit_down(solver, cannot_be_lost())
    for _ in range(8):
        assert table.step()
    question = table.until_asked()
    expect(solver.page.locator("#advice-chance")).to_contain_text(re.compile(r"ganar: \d+\s?%"))
    solver.reload()
    assert table.panel() == question
    table.name(question["offered"][0])
    table.panel()
    solver.reload().page.click("#walk-back")
    assert table.panel() == question
    solver.press("Volver a la mesa")
    solver.press("Seguir con la partida")
    assert (table.to_the_end(), table.position.is_won) == ("won", True)
    solver.press("Otra partida")
    expect(solver.verdict).to_have_text("Faltan 7 cartas.")


@pytest.mark.timeout(900)
def test_a_draw_of_three_is_named_card_by_card(solver):
    table = sit_down(solver, deal("klondike-3", 1))
    while "oba" not in table.until_asked()["move"]:
        table.step()
    question = table.panel()
    table.name(question["offered"][0])
    solver.reload()
    assert table.panel()["offered"] == question["offered"][1:]
    solver.page.click("#walk-back")
    assert table.panel() == question
    assert table.to_the_end() == ("won" if table.position.is_won else "stuck")


@pytest.mark.quick
def test_a_pasted_waste_shows_backs_until_its_cards_are_uncovered(solver):
    start = board("KKTK", game="klondike", waste="KD QD JD")
    paste(solver, str(start).replace("KD QD", "?? ??"))
    table = RealTable(solver, start, start.waste[:2])
    assert solver.tab.slots()["waste"] == ["?", "?", "JD"]
    assert table.to_the_end() == "won"


def test_the_page_says_when_no_move_can_turn_up_a_card(solver):
    stuck = board("4KKK", "<5H> <6H> 7H", "8H", "9H", "TH", "JH", "QH", "KH", game="klondike")
    paste(solver, re.sub("<..>", "<??>", str(stuck)))
    assert RealTable(solver, stuck).to_the_end() == "stuck"
    expect(solver.page.locator("#walk-route")).to_contain_text("Ninguna jugada permite destapar")


def test_advice_that_failed_can_be_asked_for_again(device):
    tab = device(PHONE, ignore="ERR_FAILED")
    tab.page.route("**/engine.*.wasm", lambda route: route.abort())
    table = sit_down(SolverPage(tab), deal("klondike", 1))
    assert table.panel()["state"] == "failed"
    tab.page.unroute("**/engine.*.wasm")
    table.solver.press("Reintentar")
    assert table.step()


def test_a_pasted_opening_is_advised_on_once_it_has_every_face_up_card(solver):
    solver.paste(sample("klondike.unknown-cards"))
    solver.page.locator("#solver-games button").first.click()
    expect(solver.page.locator("#solver-advise")).to_be_visible()
    solver.page.click('[data-placed="AH"]')
    solver.press("Quitar")
    expect(solver.verdict).to_have_text("Falta 1 carta.")
    solver.press("Sin ver")
    expect(solver.verdict).to_have_text("Falta una carta boca arriba (pila 3).")
    solver.press("Sin ver")
    expect(solver.verdict).to_contain_text("Sobra 1 carta")
    expect(solver.page.locator("#solver-advise")).to_be_hidden()


def test_a_draft_of_version_1_opens_whole(solver):
    start = board("KKTK", "<KD> QD", game="klondike", stock="JD")
    moves = ["D", "JD-F", "QD-F", "KD-F"]
    slots = {"F": ["KH", "KC", "TD", "KS"], "1": ["KD", "QD"]}
    drafts = [{"slots": one, "turned": {"KD": True}} for one in (slots, slots | {"stock": ["JD"]})]
    stored = {
        "version": 1,
        "editions": [{"game": "klondike", "draft": draft} for draft in drafts],
        "at": 1,
        "text": "5S TH",
        "solution": {"game": "klondike", "board": str(start), "moves": moves, "step": 2},
        "isFollowing": True,
    }
    solver.page.evaluate("(text) => (localStorage['docena.solver'] = text)", json.dumps(stored))
    assert solver.reload().tab.shows(start.replay(moves[:2]))
    solver.press("Volver a la mesa")
    assert solver.judged() == start
    solver.press("Deshacer")
    assert solver.draft() == {slot: " ".join(cards) for slot, cards in slots.items()}
    solver.press("Pegar")
    expect(solver.page.locator("#solver-text")).to_have_value("5S TH")
