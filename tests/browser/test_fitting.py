"""The table fits every window, and its cards can be read."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from docena.rules import GAMES, deal
from tests.browser.driving import PHONE
from tests.examples import ROUTINE, TALLEST, TALLEST_KLONDIKE, board
from tests.sweeps import sample

SIZES = [(320, 568), (568, 320), PHONE, (390, 844), (844, 390), (820, 1180), (3840, 2160)]

# For each face-up card in a pile: its box, its suit's height, and whether its strip is uncovered.
MEASURE = """() => [...document.querySelectorAll("[data-number] [data-card]")].map((card) => {
    const isClear = (part) => {
        const { x, y, width, height } = card.querySelector(part).getBoundingClientRect();
        const inView = (down) => document.elementFromPoint(x + width / 3, y + down) === card;
        return inView(1) && inView(height - 0.5);
    };
    const { left, top, right, bottom, width } = card.getBoundingClientRect();
    const [rank, suit] = [".rank", ".suit"].map(
        (part) => card.querySelector(part).getBoundingClientRect().height);
    const [clear, free] = [isClear(".rank") && isClear(".suit"), !card.nextElementSibling];
    return { left, top, right, bottom, width, rank, suit, clear, free };
})"""

# The covered cards whose pips or figure start above the card that covers them.
PEEPING = """() => [...document.querySelectorAll("[data-number] .covered")].filter((card) =>
    [...card.querySelectorAll(":scope > :not(.rank, .suit)")].some((part) => {
        const { top, height } = part.getBoundingClientRect();
        return height && top < card.nextElementSibling.getBoundingClientRect().top;
    })).map((card) => card.dataset.card)"""


def measure(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    table.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
    assert table.page.evaluate("document.documentElement.scrollWidth") <= size[0]
    assert table.page.locator(".layout").bounding_box()["height"] == size[1]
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
        # A free card has its pips too.
        assert all(card["suit"] >= (10 if card["free"] else 12) for card in cards), size
        assert min(card["width"] for card in cards) >= (44 if min(size) >= 360 else 38), size


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("position", [TALLEST, TALLEST_KLONDIKE], ids=["open", "klondike"])
def test_the_tallest_pile_fits_and_can_be_read(device, position, large_print):
    table = device(settings={"largePrint": large_print}).lay(position)
    for size in SIZES:
        smallest = min(card["suit"] for card in measure(table, size))
        assert smallest >= (7 if size[1] == 320 else 9), size


@pytest.mark.parametrize(("size", "least_rank"), [((390, 844), 24), ((820, 1180), 26)])
def test_a_tall_table_spends_its_height_on_the_ranks(table, size, least_rank):
    cards = measure(table.open(deal=1), size)
    assert min(card["rank"] for card in cards if not card["free"]) >= least_rank
    assert min(card["rank"] for card in cards) >= 20


def test_large_print_applies_at_once_and_is_kept(device):
    table = device(PHONE).open(deal=1)
    usual = measure(table, PHONE)
    table.dialog("settings").get_by_label("grandes").check()
    table.page.keyboard.press("Escape")
    large = measure(table, PHONE)
    for before, after in zip(usual, large, strict=True):
        assert after["rank"] >= before["rank"] * (1.5 if after["free"] else 1.15)
        assert after["suit"] >= before["suit"] * (1.3 if after["free"] else 1)
    assert measure(table.reload(), PHONE) == large


@pytest.mark.parametrize("large_print", [False, True])
def test_a_covered_card_shows_only_its_rank_and_suit(device, large_print):
    table = device(settings={"largePrint": large_print}).open(deal=1)
    for size in SIZES:
        measure(table, size)
        assert table.page.evaluate(PEEPING) == [], size


@pytest.mark.quick
def test_the_piles_lie_in_rows_of_seven_and_six(table):
    table.open(deal=1)
    for size in SIZES:
        measure(table, size)
        tops = [table.page.locator(f'[data-slot="{n}"]').bounding_box()["y"] for n in range(1, 14)]
        assert tops == [tops[0]] * 7 + [tops[7]] * 6
        assert tops[7] > tops[0]


def test_the_arrow_keys_change_row_though_its_piles_are_not_level(device):
    long_piles = {1: "KH KC KD KS QH QC QD QS JH JC JD", 13: "JS TH TC TD TS 9H 9C 9D 9S"}
    table = device(PHONE).lay(board("8888", *(long_piles.get(n, "") for n in range(1, 14))))
    slots = {n: table.page.locator(f'[data-slot="{n}"]') for n in range(1, 14)}
    assert len({slots[n].bounding_box()["y"] for n in (8, 9, 13)}) == 3
    for start, key, end in [(1, "Down", 8), (9, "Up", 2), (9, "Down", 9), (8, "Up", 1)]:
        slots[start].focus()
        table.page.keyboard.press(f"Arrow{key}")
        expect(slots[end]).to_be_focused()


def test_the_left_handed_layout_moves_the_foundations(device):
    table = device(PHONE).open(deal=1)
    hearts = table.page.locator('[data-slot="FH"]')
    assert hearts.bounding_box()["x"] > 100
    table.dialog("settings").get_by_label("zurdos").check()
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
