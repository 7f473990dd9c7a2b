"""The keyboard, screen readers, and axe in every theme."""

import re

import pytest
from playwright.sync_api import expect

from docena.locales import catalogue
from docena.rules import DRAW, FOUNDATION, GAMES, RANKS, deal
from tests.browser.auditing import LISTEN, THEMES, violations
from tests.browser.driving import PHONE, target_slot
from tests.examples import ENDING, lost_game, won_game
from tests.sweeps import sample

DIALOGS = ["menu", "settings", "statistics", "backup", "daily", "deal", "keys", "contact"]


def spoken(card, language="es"):
    words = catalogue(language)
    rank, suit = words(f"card.rank.{RANKS[card.rank - 1]}"), words(f"card.suit.{card.suit}")
    return words("card.name", rank=rank, suit=suit)


@pytest.mark.parametrize("game", sample(GAMES, "klondike"))
def test_a_whole_game_is_won_with_typed_moves(table, game):
    record = won_game(game)
    table.open(game, deal=record.deal).page.keyboard.press("/")
    expect(table.page.locator("#command-text")).to_be_focused()
    table.type(*record.moves)
    table.expect("status", "won")


@pytest.mark.parametrize("game", sample(GAMES, "spanish"))
def test_a_whole_game_is_won_with_arrows(table, game):
    record = won_game(game)
    page = table.open(game, deal=record.deal).page
    slots = page.locator("[data-slot]").evaluate_all("(all) => all.map((one) => one.dataset.slot)")
    at = "1"

    def walk(goal, among):
        steps = (among.index(goal) - among.index(at)) % len(among)
        back = len(among) - steps
        for _ in range(min(steps, back)):
            page.keyboard.press("ArrowRight" if steps <= back else "ArrowLeft")
        return goal

    page.keyboard.press("ArrowRight")
    for move, position in zip(record.moves, record.positions(), strict=False):
        if move == DRAW:
            at = walk("stock", slots)
            page.keyboard.press("Enter")
            continue
        name = str(move.card)
        at = walk(next(slot for slot, cards in table.slots().items() if name in cards), slots)
        while position.game.runs and (aimed := table.marked("aimed")[0]) != name:
            page.keyboard.press(
                "ArrowUp" if RANKS.index(aimed[0]) < move.card.rank else "ArrowDown"
            )
        page.keyboard.press("Space")
        targets = [target_slot(other) for other in position.moves() if other.card == move.card]
        at = targets[0]
        at = walk(target_slot(move), targets)
        page.keyboard.press("Enter")
    table.expect("status", "won")


@pytest.mark.quick
def test_a_game_is_won_with_only_roles_names_and_keys(table):
    record = won_game("bakers-dozen")
    page = table.open(deal=record.deal).page
    for move in record.moves:
        page.get_by_role("button", name=re.compile(f"^[^:]+: {spoken(move.card)}")).press("Space")
        suit = catalogue("es")(f"card.suit.{move.card.suit}")
        place = f"Base de {suit}:" if move.to == FOUNDATION else f"Pila {move.to}:"
        page.get_by_role("button", name=place).press("Enter")
    expect(page.get_by_role("heading", name="¡Ganaste!")).to_be_visible()


@pytest.mark.quick
def test_each_move_refusal_and_hint_is_announced_once(table):
    page = table.lay(ENDING, "en").page
    expect(page.locator("#announcer")).to_have_text("Cards dealt.")
    page.evaluate(LISTEN)
    table.drag("JH-F")
    expect(page.locator("#announcer")).to_contain_text("Jack of hearts")
    table.drag("JD-9")
    table.hint()
    move, refusal, hint = page.evaluate("heard")
    assert move == "Jack of hearts to hearts foundation. That frees the jack of spades."
    assert refusal == "In this game empty piles stay empty"
    assert hint.startswith("The ")


ANSWERS = {
    "en": {
        "read pile 5": "Pile 5: jack of hearts, jack of spades",
        "Where are the jacks?": "Jack of spades: pile 5, under 1 card.",
        "what can move?": "Jack of diamonds to pile 1 or pile 2.",
    },
    "es": {
        "lee la pila 9": "Pila 9: sin cartas",
        "¿Dónde están los sietes?": "7 de picas: base de picas.",
        "¿qué puedo mover?": "Jota de diamantes a la pila 1 o a la pila 2.",
        "bases": "Base de diamantes: 9 de diamantes.",
        "hola": "No te entendí",
    },
}


@pytest.mark.parametrize("language", ANSWERS)
def test_questions_are_answered(table, language):
    table.lay(ENDING, language)
    for question, answer in ANSWERS[language].items():
        table.type(question)
        expect(table.notice).to_contain_text(answer)
    assert table.shows(ENDING)


def test_moves_are_typed_as_people_say_them(table):
    wordings = {
        "es": ["jc 2", "jota de corazones a la pila 2", "5 2", "JH-2"],
        "en": ["jh 2", "move the jack of hearts to pile 2", "5 to 2", "jh-2"],
    }
    for language, typed in wordings.items():
        table.lay(ENDING, language)
        for words in typed:
            table.type(words)
            assert table.shows(ENDING.play("JH-2")), words
            table.page.keyboard.press("Control+z")


def test_no_hidden_card_is_named_anywhere(table):
    start = deal("klondike-3", 1)
    page = table.open("klondike-3", "en", deal=1).page
    page.evaluate(LISTEN)
    table.type("table", "what can move", *(f"where {rank}" for rank in RANKS))
    table.hint()
    said = " ".join([*page.evaluate("heard"), page.inner_html("#table")]).lower()
    hidden = [*start.face_down, *start.stock]
    assert [card for card in hidden if spoken(card, "en") in said] == []
    assert page.locator("[data-card]").count() == 7
    expect(table.notice).to_contain_text("That turns a card up")


def test_single_key_shortcuts_can_be_turned_off(table):
    table.lay(ENDING).drag("JH-F")
    table.page.keyboard.press("?")
    expect(table.page.get_by_role("dialog", name="Teclado")).to_be_visible()
    table.page.keyboard.press("Escape")
    table.dialog("settings").get_by_label("Atajos de una tecla").uncheck()
    table.page.keyboard.press("Escape")
    table.page.keyboard.press("z")
    assert table.shows(ENDING.play("JH-F"))
    table.page.keyboard.press("Control+z")
    assert table.shows(ENDING)


@pytest.mark.parametrize(
    "theme", sample(THEMES, THEMES[0]), ids=lambda theme: "-".join(map(str, theme.values()))
)
def test_axe_finds_nothing_in_any_dialog_or_dock(device, theme):
    table = device(PHONE, theme)
    record, _ = lost_game("klondike-3")
    table.open("klondike-3", deal=record.deal).play(*record.moves)
    page = table.page
    table.press("hint")
    table.action("rewind").wait_for()
    found = violations(page)
    table.press("find")
    found += violations(page)
    page.click("#finder-close")
    for action in ("pause", "review", "tutorial"):
        table.press(action)
        found += violations(page)
    table.lay(ENDING).press("watch")
    page.click("#watch-toggle")
    found += violations(page)
    page.click("#watch-close")
    table.press("finish")
    found += violations(page)
    for dialog in DIALOGS:
        # The daily deal's headings wait for storage.
        expect(table.dialog(dialog).locator("h3:empty")).to_have_count(0)
        found += violations(page)
        page.keyboard.press("Escape")
    for path in ("en/solver", "en/privacy"):
        page.goto(table.base + path)
        found += violations(page)
    assert found == []


@pytest.mark.parametrize("colours", ["none", "active"])
def test_axe_finds_nothing_on_any_page(device, colours):
    table = device(forced_colors=colours, ignore="404")
    for name in (*GAMES, "puzzles", "solver", "privacy", "missing"):
        table.page.goto(f"{table.base}{'es' if colours == 'none' else 'en'}/{name}")
        table.page.locator(".footer").scroll_into_view_if_needed()
        assert violations(table.page) == [], name
