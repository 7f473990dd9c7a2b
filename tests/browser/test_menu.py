"""The menu and its dialogs show little at first, and only what applies."""

import pytest
from playwright.sync_api import expect

from docena.rules import GAMES
from tests.examples import ENDING

SMALL_PHONE = (320, 568)


@pytest.fixture
def phone(device):
    return device(SMALL_PHONE, has_touch=True, is_mobile=True)


def test_the_menu_fits_a_small_phone_and_opens_folded_each_time(phone):
    menu = phone.open().dialog("menu")
    expect(menu.locator("summary")).to_be_in_viewport(ratio=1)
    menu.locator("summary").tap()
    expect(menu.locator('[data-opens="contact"]')).to_be_in_viewport(ratio=0.9)
    menu.locator('[data-opens="contact"]').tap()
    phone.dialog("menu")
    expect(menu.locator('[data-opens="contact"]')).to_be_hidden()
    expect(menu.locator('[data-action="share"]')).to_be_in_viewport(ratio=1)
    menu.get_by_role("button", name="Copia de seguridad").tap()
    expect(phone.page.locator("#backup-save")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [SMALL_PHONE, (640, 280), (820, 1180), (1440, 900)], ids=str)
def test_the_solver_is_in_sight_and_a_large_screen_folds_nothing(device, size):
    menu = device(size).open().dialog("menu")
    expect(menu.get_by_role("link", name="Resolver una mesa")).to_be_in_viewport(ratio=1)
    is_large = min(size) > 600
    expect(menu.locator("summary")).to_be_visible(visible=not is_large)
    if is_large:
        for item in menu.locator(".fold :is(a, button)").all():
            expect(item).to_be_in_viewport(ratio=1)


def test_a_window_that_grows_keeps_the_way_to_the_folded_options(device):
    table = device(SMALL_PHONE).open()
    menu = table.dialog("menu")
    table.page.set_viewport_size({"width": 1440, "height": 900})
    menu.locator("summary").click()
    expect(menu.locator('[data-opens="contact"]')).to_be_visible()


def test_the_puzzles_menu_leads_to_the_owner_and_to_the_solver(phone):
    phone.open("puzzles").dialog("menu").get_by_role("button", name="Escríbenos").tap()
    expect(phone.page.locator("#contact textarea")).to_be_visible()
    phone.dialog("menu").get_by_role("link", name="Resolver una mesa").tap()
    expect(phone.page.locator("#solver-draft")).to_be_visible()


@pytest.mark.parametrize(
    ("system", "notes"),
    [
        ({}, []),
        ({"reduced_motion": "reduce"}, ["reducir el movimiento"]),
        ({"forced_colors": "active"}, ["sus propios colores"] * 2),
    ],
)
def test_a_setting_that_the_system_overrules_says_so(device, system, notes):
    settings = device(**{"reduced_motion": "no-preference"} | system).open().dialog("settings")
    shown = settings.locator(".overruled:visible")
    expect(shown).to_have_count(len(notes))
    assert all(words in note for words, note in zip(notes, shown.all_inner_texts(), strict=True))


@pytest.mark.parametrize("size", [SMALL_PHONE, (360, 640), (844, 390)])
def test_klondikes_menu_has_room_to_say_which_games_have_puzzles(device, size):
    menu = device(size, has_touch=True, is_mobile=True).open("klondike").dialog("menu")
    expect(menu.get_by_text("Solo hay problemas de")).to_be_in_viewport(ratio=1)
    expect(menu.locator("summary")).to_be_in_viewport(ratio=1)


def test_each_game_has_a_picture_of_its_own(table):
    pictures = table.open().dialog("menu").locator("svg.miniature")
    drawings = pictures.evaluate_all("(all) => all.map((one) => one.innerHTML)")
    assert len(set(drawings)) == len(GAMES)


def test_keyboard_items_wait_on_a_touch_screen_until_a_key_is_pressed(phone):
    phone.open().dialog("contact").locator("textarea").press("a")
    shortcuts = phone.dialog("settings").locator('[data-setting="shortcuts"]')
    expect(shortcuts).to_be_hidden()
    menu = phone.dialog("menu")
    menu.locator("summary").tap()
    expect(menu.locator('[data-opens="keys"]')).to_be_hidden()
    phone.page.keyboard.press("Tab")
    expect(menu.locator('[data-opens="keys"]')).to_be_visible()
    phone.dialog("settings")
    expect(shortcuts).to_be_visible()


@pytest.mark.parametrize("name", ["bakers-dozen", "puzzles", "klondike"])
def test_backs_and_drawing_are_only_in_games_with_a_stock(table, name):
    has_stock = name == "klondike"
    assert ("Dorso" in table.open(name).dialog("settings").inner_text()) == has_stock
    assert ("Robar" in table.dialog("keys").inner_text()) == has_stock


def test_a_command_that_is_refused_leaves_the_menu(table):
    table.lay(ENDING).press("watch")
    table.expect("mode", "watching")
    watch = table.dialog("menu").locator('[data-action="watch"]')
    expect(watch).to_be_hidden()
    table.page.keyboard.press("Escape")
    table.page.click("#watch-close")
    table.dialog("menu")
    expect(watch).to_be_visible()


@pytest.mark.quick
def test_the_statistics_lead_with_a_win_that_had_help(phone):
    phone.lay(ENDING).hint()
    phone.press("finish")
    dialog = phone.statistics()
    expect(dialog.locator("#statistics-ring")).to_have_text("1 ganada")
    expect(dialog.locator("#statistics-shares")).to_be_in_viewport(ratio=1)
    expect(dialog.locator("#statistics-records")).to_be_hidden()
    expect(dialog.get_by_text("se cuentan aparte")).to_be_hidden()
    assert phone.figures("won", "assisted", "lost", "played") == (0, 1, 0, 1)


@pytest.mark.parametrize("game", GAMES)
def test_only_bakers_dozen_is_said_to_be_won_half_the_time(table, game):
    rules = table.open(game).page.locator("#rules").text_content()
    assert ("la mitad" in rules.lower()) == (game == "bakers-dozen")
