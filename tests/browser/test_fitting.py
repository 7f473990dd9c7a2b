"""The table fits every window, and its cards can be read."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat

from docena.rules import GAMES, deal
from tests.browser.driving import PHONE
from tests.examples import ROUTINE, TALLEST, TALLEST_KLONDIKE
from tests.sweeps import sample

SIZES = [(320, 568), (568, 320), PHONE, (390, 844), (844, 390), (768, 1024), (3840, 2160)]

# For each face-up card in a pile: its box, its suit's height, and whether its strip is uncovered.
MEASURE = """() => [...document.querySelectorAll("[data-number] [data-card]")].map((card) => {
    const isClear = (part) => {
        const { x, y, width, height } = card.querySelector(part).getBoundingClientRect();
        const inView = (down) => document.elementFromPoint(x + width / 3, y + down) === card;
        return inView(1) && inView(height * 0.8);
    };
    const { left, top, right, bottom, width } = card.getBoundingClientRect();
    const suit = card.querySelector(".suit").getBoundingClientRect().height;
    return { left, top, right, bottom, width, suit, clear: isClear(".rank") && isClear(".suit") };
})"""


def measure(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    table.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
    assert table.page.evaluate("document.documentElement.scrollWidth") <= size[0]
    assert table.page.locator(".room").bounding_box()["height"] == size[1]
    stage = table.page.locator("#table").bounding_box()
    cards = table.page.evaluate(MEASURE)
    for card in cards:
        assert stage["x"] <= card["left"] < card["right"] <= stage["x"] + stage["width"], size
        assert stage["y"] <= card["top"] < card["bottom"] <= stage["y"] + stage["height"], size
        assert card["clear"], (size, card)
    return cards


@pytest.mark.parametrize("game", sample(GAMES, "bakers-dozen", "klondike-3"))
def test_a_deal_fits_every_window(table, game):
    table.open(game, deal=1)
    for size in SIZES:
        cards = measure(table, size)
        assert min(card["suit"] for card in cards) >= 12, size
        assert min(card["width"] for card in cards) >= (44 if min(size) >= 360 else 38), size


@pytest.mark.parametrize("position", [TALLEST, TALLEST_KLONDIKE], ids=["open", "klondike"])
def test_the_tallest_pile_fits_and_can_be_read(table, position):
    table.lay(position)
    for size in SIZES:
        smallest = min(card["suit"] for card in measure(table, size))
        assert smallest >= (7 if size[1] == 320 else 9), size


def test_the_piles_lie_in_rows_of_seven_and_six(table):
    table.open(deal=1)
    for size in SIZES:
        measure(table, size)
        tops = [table.page.locator(f'[data-slot="{n}"]').bounding_box()["y"] for n in range(1, 14)]
        assert tops == [tops[0]] * 7 + [tops[7]] * 6
        assert tops[7] > tops[0]


def test_the_left_handed_layout_moves_the_foundations(device):
    table = device(PHONE).open(deal=1)
    hearts = table.page.locator('[data-slot="FH"]')
    assert hearts.bounding_box()["x"] > 100
    table.dialog("settings").get_by_label("mano izquierda").check()
    assert hearts.bounding_box()["x"] < 20
    assert table.shows(deal("bakers-dozen", 1))


def test_suits_differ_in_greyscale(device):
    table = device(PHONE, device_scale_factor=2).lay(ROUTINE)
    shots = [table.card(f"J{suit}").locator(".suit").screenshot() for suit in "HCDS"]
    greys = [Image.open(io.BytesIO(shot)).convert("L").resize((32, 32)) for shot in shots]
    shapes = [grey.point(lambda light: 255 * (light < 160)) for grey in greys]
    for index, shape in enumerate(shapes):
        for other in shapes[:index]:
            assert ImageStat.Stat(ImageChops.difference(shape, other)).mean[0] > 255 * 0.1
