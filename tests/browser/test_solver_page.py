"""The solver's page, on a phone: the board that is judged is the one that was entered."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from docena.rules import DECK, deal, read_board
from tests.browser.driving import PHONE
from tests.examples import DATA, ENDING, board, won_game

# Piles of every height, and one that is empty.
UNEVEN = board(
    "3000",
    *("", "AS TD 2S 9C", "7H 3C 9D 5S 4D 3S", "AD TH QH 8H 7D", "JH", "KD TC 3D 2D"),
    *("4C 7C 5D 6C 5H", "JS 6D 8S 7S", "2C 9H 8C", "6S 6H 4S QC JD TS 9S", "KH QD AC QS JC"),
    *("KS KC 4H 5C", "8D"),
)
CLEAN = (DATA / "boards/clean.txt").read_text()

PRESS_ALL = "(selectors) => selectors.forEach((one) => document.querySelector(one).click())"
READ_DRAFT = """() => Object.fromEntries([...document.querySelectorAll("[data-draft]")].map(
    (slot) => [slot.dataset.draft, [...slot.querySelectorAll("[data-placed]")].map(
        (card) => card.dataset.placed).join(" ")]).filter(([, cards]) => cards))"""


class SolverPage:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.verdict = self.page.locator("#solver-verdict")
        self.page.goto(f"{tab.base}es/solver")
        self.ready()

    def ready(self):
        expect(self.verdict).not_to_be_empty()
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def put(self, slot, cards):
        keys = [f'[data-pick="{card}"]' for card in cards]
        self.page.evaluate(PRESS_ALL, [f'[data-draft="{slot}"] .name', *keys])

    def enter(self, position):
        self.page.select_option("#solver-game", position.game.name)
        self.page.evaluate(PRESS_ALL, ["#solver-clear"])
        for number, pile in enumerate(position.piles, 1):
            self.put(number, pile)
        if position.game.draw:
            self.put("stock", position.stock)
            self.put("waste", position.waste)
        heights = dict(zip("HCDS", position.foundations, strict=True))
        self.put("F", [card for card in DECK if card.rank == heights[card.suit]])

    def paste(self, text):
        self.page.get_by_role("button", name="Pegar").click()
        self.page.fill("#solver-text", text)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def draft(self):
        return self.page.evaluate(READ_DRAFT)

    def judged(self):
        expect(self.page.locator("#solver-play")).to_be_visible()
        link = urlsplit(self.page.get_attribute("#solver-play", "href"))
        return read_board(parse_qs(link.query)["board"][0], link.path.rpartition("/")[2])


@pytest.fixture
def solver(device):
    return SolverPage(device(PHONE))


def test_cards_stay_in_the_chosen_pile_and_nothing_slides_under_the_finger(solver):
    key = solver.page.locator('[data-pick="AS"]')
    place = key.bounding_box()
    solver.enter(UNEVEN)
    expect(solver.verdict).to_contain_text("Se puede ganar")
    assert solver.judged() == UNEVEN
    assert key.bounding_box() == place
    expect(solver.verdict).to_be_in_viewport(ratio=1)


def test_nothing_slides_or_is_cut_off_on_a_phone_held_sideways(device):
    solver = SolverPage(device((568, 320)))
    key = solver.page.locator('[data-pick="AS"]')
    place = key.bounding_box()
    solver.enter(board("JJJJ", "KH QS", game="klondike", stock="KC KD KS QH QC QD"))
    expect(solver.page.locator("#solver-watch")).to_be_in_viewport(ratio=1)
    assert key.bounding_box() == place
    solver.press("Ver la solución")
    forward = solver.page.locator("#walk-forward")
    place = forward.bounding_box()
    solver.page.locator("#walk-step").press("End")
    assert forward.bounding_box() == place


def test_the_stock_is_read_in_the_order_that_the_page_asks_for(solver):
    start = won_game("klondike-3").start
    solver.page.select_option("#solver-game", "klondike-3")
    solver.put("stock", [])
    expect(solver.page.locator("#solver-help")).to_contain_text("la que robarías primero")
    solver.enter(start)
    assert solver.judged() == start
    assert solver.draft()["stock"].startswith(str(start.play("D").waste[0]))
    expect(solver.verdict).to_contain_text("Del mazo sale primero")


def test_a_card_that_fits_the_run_above_it_can_be_turned_face_down(solver):
    rest = {"game": "klondike", "stock": "KC KD KS QH QC QD"}
    solver.enter(board("JJJJ", "KH QS", **rest))
    assert solver.judged() == board("JJJJ", "KH QS", **rest)
    expect(solver.page.locator("#solver-help")).to_contain_text("boca abajo")
    solver.page.click('[data-placed="KH"]')
    solver.press("Voltear")
    assert solver.judged() == board("JJJJ", "<KH> QS", **rest)


@pytest.mark.quick
def test_any_card_can_be_put_anywhere_moved_and_removed(solver):
    solver.put(1, ["9S", "5H", "2C"])
    solver.page.click('[data-placed="9S"]')
    expect(solver.page.locator("#solver-help")).to_contain_text("antes que el 5 de corazones")
    solver.page.click('[data-pick="KD"]')
    solver.press("Antes")
    assert solver.draft() == {"1": "KD 9S 5H 2C"}
    solver.page.click('[data-placed="9S"]')
    solver.press("Quitar")
    solver.press("Siguiente pila")
    solver.page.click('[data-pick="5H"]')
    expect(solver.page.locator("#solver-help")).to_contain_text("antes: pila 1")
    solver.put("F", ["3C"])
    assert solver.draft() == {"1": "KD", "2": "5H", "F": "3C"}
    expect(solver.verdict).to_have_text("Faltan 47 cartas.")


def test_the_draft_and_its_undo_survive_a_reload_another_game_and_every_button(solver):
    for number, pile in list(enumerate(deal("bakers-dozen", 1).piles, 1))[3:]:
        solver.put(number, pile)
    draft = solver.draft()
    for game in ("klondike", "bakers-dozen"):
        solver.reload().page.select_option("#solver-game", game)
    assert solver.draft() == draft
    for button in ("Vaciar", "Ejemplo"):
        solver.press(button)
        assert solver.draft() != draft
        solver.reload().press("Deshacer")
        assert solver.draft() == draft


def test_a_paste_that_lacks_a_card_is_finished_by_tapping_it(solver):
    start = read_board(CLEAN)
    last = start.piles[4][-1]
    solver.paste(str(start).replace(f" {last}\n", "\n"))
    solver.press("Terminar en la mesa")
    solver.page.click(f'[data-pick="{last}"]')
    expect(solver.page.locator("#solver-help")).to_contain_text("Primero toca")
    solver.put(5, [last])
    assert solver.judged() == start


def test_a_paste_whose_piles_were_not_understood_cannot_be_finished_on_the_table(solver):
    lacking = CLEAN.replace(" AH", "")
    solver.paste(lacking)
    for text, cause in {
        "Libre, Segunda, Tercera, Fondo\n" + lacking: "Línea 1: no entiendo",
        "5S 6S AC KD KS 6D KC\nTH 7C 9S 8D JD 8C 4H\n": "tiene 13 pilas",
        '<?xml version="1.0"?>\n<card suit="3" value="5" />': "no es una mesa que yo sepa leer",
    }.items():
        solver.page.fill("#solver-text", lacking)
        expect(solver.page.locator("#solver-use")).to_be_visible()
        solver.page.fill("#solver-text", text)
        expect(solver.page.locator("#solver-problems")).to_contain_text(cause)
        expect(solver.page.locator("#solver-use")).to_be_hidden()


def test_text_that_passed_for_a_title_is_quoted_back(solver):
    solver.paste("Los reyes van al final\n" + CLEAN)
    said = solver.page.get_by_text("No usé este texto: «Los reyes van al final».")
    expect(said.filter(visible=True)).to_have_count(1)


def test_a_paste_says_what_is_wrong_in_view_and_how_it_was_read(solver):
    solver.paste((DATA / "boards/bad-duplicate.txt").read_text())
    problems = solver.page.locator("#solver-problems")
    expect(problems).to_contain_text(re.compile("9S.*3.*6.*6C"))
    expect(problems).to_be_in_viewport(ratio=1)
    solver.page.fill("#solver-text", (DATA / "boards/spanish-suit-letters.txt").read_text())
    solver.press("Poner en la mesa")
    assert solver.judged() == read_board(CLEAN)
    expect(solver.verdict).to_contain_text("Se puede ganar")
    expect(solver.page.locator("#solver-help")).to_contain_text("Leí una pila")


def test_an_edit_takes_the_verdict_away_at_once(solver):
    solver.enter(ENDING)
    expect(solver.verdict).to_contain_text("Se puede ganar")
    solver.page.click('[data-placed="JH"]')
    solver.press("Quitar")
    assert solver.verdict.inner_text() == "Falta la jota de corazones."
    expect(solver.page.locator("#solver-watch")).to_be_hidden()


@pytest.mark.quick
def test_the_win_is_followed_step_by_step_across_a_reload_and_counts_as_help(solver):
    page = solver.page
    solver.enter(UNEVEN)
    solver.press("Ver la solución")
    page.clock.install()
    page.clock.run_for(10_000)
    assert solver.tab.shows(UNEVEN)
    moves = json.loads(page.evaluate("localStorage['docena.solver']"))["solution"]["moves"]
    for _ in range(3):
        solver.press("Siguiente")
    expect(page.locator("#walk-route")).to_contain_text("Jugada 4 de")
    solver.press("Volver a la mesa")
    solver.put("F", ["4H"])
    expect(solver.verdict).to_contain_text("Se puede ganar")
    solver.press("Deshacer")
    solver.press("Ver la solución")
    solver.reload().press("Anterior")
    assert solver.tab.shows(UNEVEN.replay(moves[:2]))
    assert solver.tab.marked("hinted") == [moves[2][:2]]
    page.locator("#walk-step").press("End")
    expect(page.locator("#walk-move")).to_contain_text("Ganaste")
    solver.press("Volver a la mesa")
    table = solver.tab.follow(page.locator("#solver-play"))
    table.advance(UNEVEN)
    assert table.figures("played", "assisted") == (1, 1)


def test_a_paste_with_any_fault_but_missing_cards_never_reaches_the_table(solver):
    start = read_board(CLEAN)
    doubled = f"{str(start).rstrip()} {start.piles[0][0]}"
    too_few_piles = str(board("JJJJ", "KH QS", "KC QH", "KD QC", "KS QD", game="klondike"))
    for text in (doubled, too_few_piles):
        solver.paste(text)
        expect(solver.page.locator("#solver-problems")).not_to_be_empty()
        expect(solver.page.locator("#solver-use")).to_be_hidden()
        assert solver.reload().draft() == {}


def test_a_stray_tap_on_a_full_board_is_told_beside_the_new_verdict(solver):
    remark = solver.page.locator("#solver-help")
    solver.enter(UNEVEN)
    solver.put("F", ["5H"])
    expect(solver.verdict).to_contain_text("Se puede ganar")
    expect(remark).to_contain_text("2 cartas que estaban en otro lugar")
    solver.put(2, ["2S"])
    expect(remark).to_contain_text("El 2 de picas cambió de lugar")


def test_a_paste_for_another_game_offers_each_that_fits_and_says_if_it_was_left_out(solver):
    start = won_game("klondike-3").start
    solver.enter(ENDING)
    solver.paste(str(start))
    solver.page.keyboard.press("Escape")
    expect(solver.page.locator("#solver-help")).to_contain_text("la mesa sigue como estaba")
    solver.press("Pegar")
    expect(solver.page.locator("#solver-games button")).to_have_count(2)
    solver.press("Cambiar a Clásico de tres cartas")
    assert solver.judged() == start
