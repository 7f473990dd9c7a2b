"""The cards' faces: the traditional one of large cards, whole figures, and the suits' inks."""

import io
import math
from itertools import combinations, pairwise, product

import pytest
from PIL import Image

from docena.rules import DRAW, deal
from tests.browser.driving import DESKTOP, NEXT_FRAME, PHONE, SIDEWAYS

TABLET = (820, 1180)
TINTS = ["goal", "trapped", "named", "mistake", "blocker", "hinted", "target", "picked", "over"]

# Takes every card off its pile, so that all 52 show their whole face.
UNCOVER = """() => document.querySelectorAll(".covered").forEach(
    (card) => card.classList.remove("covered"))"""

# For each card, the boxes of its indices and pips, from the card's centre.
FACES = """() => [...document.querySelectorAll("[data-card]")].map((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const boxes = (parts) => [...card.querySelectorAll(`:is(${parts}) path`)].map((path) => {
        const { left, top, right, bottom } = path.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        return { left: left - across, top: top - down, right: right - across, bottom: bottom - down,
            isInverted: path.getCTM().a < 0 };
    });
    const [upper, lower, pips] = [".rank, .suit", ".lower-index", ".pips"].map(boxes);
    return { card: card.dataset.card, width, upper, lower, pips };
})"""

# How many pixels are painted on the border of each figure's picture, and how many inside it.
CUTS = """() => Promise.all([...document.querySelectorAll(".table .court")].map(async (court) => {
    const image = new Image();
    image.src = getComputedStyle(court).backgroundImage.slice(5, -2);
    await image.decode();
    const canvas = new OffscreenCanvas(430, 720).getContext("2d");
    canvas.drawImage(image, 0, 0, 430, 720);
    const painted = (...box) => canvas.getImageData(...box).data.filter(Boolean).length;
    const inside = painted(1, 1, 428, 718);
    return [painted(0, 0, 430, 720) - inside, inside];
}))"""

# The ink and the paper of a card of each suit, with a mark.
INKS = """(mark) => [..."HDCS"].map((suit) => {
    const card = document.querySelector(`[data-card="5${suit}"]`);
    card.classList.add(mark);
    const { color, backgroundColor } = getComputedStyle(card);
    card.classList.remove(mark);
    return [color, backgroundColor].map((colour) => colour.match(/\\d+/g).map(Number));
})"""

# What is left of linear red, green and blue without one kind of cone (Viénot and others, 1999).
EYES = {
    "usual": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protan": [(0.112, 0.888, 0), (0.112, 0.888, 0), (0.004, -0.004, 1)],
    "deutan": [(0.293, 0.707, 0), (0.293, 0.707, 0), (-0.022, 0.022, 1)],
}


def linear(colour):
    shares = [channel / 255 for channel in colour]
    return [one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in shares]


def weighed(weights, colour):
    return sum(weight * one for weight, one in zip(weights, linear(colour), strict=True))


def luminance(colour):
    return weighed((0.2126, 0.7152, 0.0722), colour)


def gap(a, b):
    """Between two boxes. It is negative if they overlap."""
    across = max(a["left"] - b["right"], b["left"] - a["right"])
    return max(across, a["top"] - b["bottom"], b["top"] - a["bottom"])


def centre(box):
    return (box["left"] + box["right"]) / 2, (box["top"] + box["bottom"]) / 2


@pytest.mark.parametrize("size", [DESKTOP, TABLET])
def test_large_cards_have_two_corner_indices_and_pips_with_room(device, size):
    page = device(size).open(deal=1).page
    page.evaluate(UNCOVER)
    faces = page.evaluate(FACES)
    assert len(faces) == 52
    for face in faces:
        card, width, upper, lower, pips = face.values()
        rank, suit = upper
        assert rank["bottom"] < suit["bottom"] < 0, card
        assert centre(rank)[0] == pytest.approx(centre(suit)[0], abs=width * 0.03), card
        for part, turned in zip(upper, lower, strict=True):
            assert turned["isInverted"], card
            assert [-one for one in centre(turned)] == pytest.approx(centre(part), abs=1), card
        assert len(pips) == ("23456789T".index(card[0]) + 2 if card[0] not in "AJQK" else 0)
        for pip in pips:
            assert pip["isInverted"] == (centre(pip)[1] > 2), card
            assert min(gap(pip, part) for part in upper + lower) >= width * 0.03, card
        for one, other in combinations(pips, 2):
            assert math.dist(centre(one), centre(other)) >= width * 0.215, card


def test_no_figure_is_cut_or_reaches_an_index(device):
    table = device(DESKTOP, device_scale_factor=2).open(deal=1)
    table.page.wait_for_selector(".figures-due")
    cuts = table.page.evaluate(CUTS)
    assert [(border, inside > 0) for border, inside in cuts] == [(0, True)] * 12
    table.page.evaluate(UNCOVER)
    for rank, suit in product("JQK", "HCDS"):
        card = table.card(rank + suit)
        card.evaluate("(card) => Object.assign(card.style, { zIndex: 99, color: '#0000' })")
        for part in (".rank path", ".suit path"):
            shot = table.page.screenshot(clip=card.locator(part).bounding_box())
            assert Image.open(io.BytesIO(shot)).convert("L").getextrema()[0] > 240, (rank, suit)
        card.evaluate("(card) => (card.style.zIndex = 0)")


def test_small_cards_show_a_figure_s_whole_head(table):
    table.open(deal=1)
    for width, height in (PHONE, SIDEWAYS, (568, 320), (390, 844)):
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate(NEXT_FRAME)
        box = table.card("QC").locator(".court").bounding_box()
        # A head ends 0.54 of the picture's width down, and the lower one begins at 1.13.
        assert 0.54 <= box["height"] / box["width"] <= 1.13, (width, height)


def test_the_card_under_a_dragged_one_shows_its_whole_face(device):
    table = device(DESKTOP).open(deal=1)
    beneath = table.card("6C").locator("xpath=preceding-sibling::*[1]")

    def has_corner_index():
        rank, suit = (beneath.locator(part).bounding_box() for part in (".rank", ".suit"))
        return suit["y"] >= rank["y"] + rank["height"]

    assert not has_corner_index()
    [(x, y)] = table.points('[data-card="6C"]')
    table.page.mouse.move(x, y)
    table.page.mouse.down()
    table.page.mouse.move(x, y + 40)
    table.page.wait_for_selector(".dragged")
    assert has_corner_index()
    table.page.mouse.up()
    table.page.wait_for_selector(".uncovered", state="detached")
    assert not has_corner_index()


def test_a_fanned_waste_shows_each_rank_and_suit_and_nothing_else(device):
    table = device(DESKTOP).open("klondike-3", deal=1).play(DRAW)
    waste = deal("klondike-3", 1).play(DRAW).waste
    for card, over in pairwise(waste):
        edge = table.card(over).bounding_box()["x"]
        parts = table.card(card).locator(":is(.rank, .suit):visible").all()
        assert [(box := part.bounding_box())["x"] + box["width"] < edge for part in parts] == [
            True
        ] * 2
        assert table.card(card).locator(":is(.pip, .pips, .court):visible").count() == 0


@pytest.mark.parametrize(("four", "contrast"), list(product([False, True], repeat=2)))
def test_every_ink_can_be_read_on_every_tint(device, four, contrast):
    page = device(PHONE, {"fourColours": four, "contrast": contrast}).open(deal=1).page
    for mark in ["unmarked", *TINTS]:
        for ink, paper in page.evaluate(INKS, mark):
            assert (luminance(paper) + 0.05) / (luminance(ink) + 0.05) >= 4.5, (mark, ink)


@pytest.mark.parametrize("contrast", [False, True])
def test_four_colours_make_a_warm_light_pair_and_a_cool_dark_one(device, contrast):
    page = device(PHONE, {"fourColours": True, "contrast": contrast}).open(deal=1).page
    for mark in ("unmarked", "trapped"):
        inks = [tuple(ink) for ink, _ in page.evaluate(INKS, mark)]
        assert len(set(inks)) == 4
        assert min(map(luminance, inks[:2])) > 1.4 * max(map(luminance, inks[2:]))
        for eye, (red, _, blue) in EYES.items():
            is_warm = [weighed(red, ink) > weighed(blue, ink) for ink in inks]
            assert is_warm == [True, True, False, False], eye
