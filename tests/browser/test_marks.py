"""What the table paints: marks that spare the ranks and differ, arrows, and diagrams."""

import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from tests.browser.driving import DESKTOP, NEXT_FRAME, PHONE, SIDEWAYS
from tests.examples import ROUTINE, TALLEST, TALLEST_KLONDIKE, losses

SCALE = 2
MARKS = ["last", "picked", "target", "over", "hinted", "hint-target"]
MARKS += ["mistake", "goal", "trapped", "blocker", "named"]
LOOKS = {
    "pine": {},
    "linen": {"settings": {"felt": "linen"}},
    "contrast": {"settings": {"contrast": True}},
    "forced": {"forced_colors": "active"},
}

# The outlines of the ranks or suits in view, leaving out some cards.
RANKS = """([others, parts]) =>
    [...document.querySelectorAll(":is([data-number], [data-slot=waste]) [data-card]")]
    .filter((card) => !others.includes(card.dataset.card))
    .filter((card) => card.dataset.pile !== "waste" || card.matches(":nth-last-child(-n + 3)"))
    .flatMap((card) => [...card.querySelectorAll(`:is(${parts}) path`)].map(
        (path) => [card.dataset.card, path.getBoundingClientRect()]))
    .map(([card, { left, top, right, bottom }]) => [card, [left, top, right, bottom]])"""

SET_MARK = """([cards, mark, isOn]) => cards.forEach(
    (card) => document.querySelector(`[data-card="${card}"]`).classList.toggle(mark, isOn))"""

# The three corners of each arrow's head, which are the middle ones of its outline.
HEADS = """() => [...document.querySelectorAll(".arrow > path")].map((path) => {
    const corners = path.getAttribute("d").slice(1, -1).split("L");
    const head = corners.slice((corners.length - 3) / 2, (corners.length + 3) / 2);
    return head.map((corner) => corner.split(" ").map(Number));
})"""


def picture(table):
    table.page.evaluate(NEXT_FRAME)
    return Image.open(io.BytesIO(table.page.screenshot())).convert("RGB")


def picture_with(table, mark, cards):
    table.page.evaluate(SET_MARK, [cards, mark, True])
    marked = picture(table)
    table.page.evaluate(SET_MARK, [cards, mark, False])
    return marked


def changed_pixels(first, second, box, by):
    """How many pixels of a box, in CSS pixels, differ in lightness by more than `by`."""
    box = [round(edge * SCALE) for edge in box]
    greys = [whole.crop(box).convert("L") for whole in (first, second)]
    return sum(ImageChops.difference(*greys).histogram()[by + 1 :])


def touched_ranks(table, plain, marked, others=(), parts=".rank"):
    ranks = table.page.evaluate(RANKS, [others, parts])
    assert len(ranks) >= 10
    return [card for card, box in ranks if changed_pixels(plain, marked, box, by=48)]


@pytest.mark.parametrize(
    ("size", "large_print", "position", "cards"),
    [
        # The 6 lies on a queen, and the 4 has a queen on each side.
        (PHONE, False, None, ["6C", "4H"]),
        ((320, 568), True, None, ["6C", "4H"]),
        (SIDEWAYS, False, None, ["6C", "4H"]),
        (DESKTOP, False, None, ["6C", "4H"]),
        ((320, 568), False, TALLEST, ["JH", "AH"]),
        (PHONE, True, TALLEST_KLONDIKE, ["JH", "KS"]),
    ],
    ids=["phone", "large-print", "sideways", "large", "tallest", "waste"],
)
def test_no_mark_touches_another_card_s_rank(device, size, large_print, position, cards):
    table = device(size, {"largePrint": large_print}, device_scale_factor=SCALE)
    table = table.lay(position) if position else table.open(deal=1)
    plain = picture(table)
    for mark in MARKS:
        marked = picture_with(table, mark, cards)
        assert ImageChops.difference(plain, marked).getbbox(), mark
        assert touched_ranks(table, plain, marked, cards) == [], mark


@pytest.mark.parametrize("large_print", [False, True])
def test_the_focus_and_the_piles_numbers_touch_no_rank(device, large_print):
    table = device(PHONE, {"largePrint": large_print}, device_scale_factor=SCALE).open(deal=1)
    plain = picture(table)
    table.page.locator('[data-slot="1"]').focus()
    table.page.keyboard.press("ArrowRight")
    assert table.marked("aimed") == ["6C"]
    assert touched_ranks(table, plain, picture(table)) == []
    number = "(card) => { const { content, fontSize } = getComputedStyle(card, '::before');"
    assert table.card("6C").evaluate(f"{number} return [content, fontSize]; }}") == ['"2"', "13px"]


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_arrow_passes_behind_the_ranks_and_suits(device, size):
    table = device(size, device_scale_factor=SCALE).open(deal=1)
    table.hinted_move()
    arrow = table.page.locator(".arrow path")
    # Swollen to cover the whole table, in a colour that no rank has.
    arrow.evaluate("(path) => Object.assign(path.style, { stroke: '#0f0', strokeWidth: 2000 })")
    covered = picture(table)
    arrow.evaluate("(path) => path.remove()")
    plain = picture(table)
    assert changed_pixels(plain, covered, (0, 0, *size), by=48) > 100_000
    ink = plain.convert("L").point(lambda light: 255 * (light < 128))
    ink_covered = Image.composite(covered, plain, ink)
    assert touched_ranks(table, plain, ink_covered, parts=".rank, .suit") == []


@pytest.mark.parametrize("number", [500001, 500004, 500009, 500020])
def test_two_arrows_to_one_covered_card_keep_their_heads_apart(table, number):
    row = next(row for row, _, _ in losses() if row["deal"] == number)
    table.open(deal=number, moves=".".join(row["moves"])).page.wait_for_selector(".trapped")
    for width, height in (PHONE, SIDEWAYS, DESKTOP):
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate(NEXT_FRAME)
        heads = [Image.new("1", (width, height)) for _ in range(2)]
        for head, corners in zip(heads, table.page.evaluate(HEADS), strict=True):
            ImageDraw.Draw(head).polygon(list(map(tuple, corners)), fill=1)
        assert ImageChops.logical_and(*heads).getbbox() is None, width


@pytest.mark.parametrize("large_print", [False, True])
def test_the_last_move_is_marked_under_its_card_until_a_ring_is_there(device, large_print):
    table = device(PHONE, {"largePrint": large_print}, device_scale_factor=SCALE).open(deal=1)
    card = table.card("6C").bounding_box()
    line = ImageChops.difference(picture(table), picture_with(table, "last", ["6C"])).getbbox()
    assert line[1] >= (card["y"] + card["height"]) * SCALE
    table.page.evaluate(SET_MARK, [["6C"], "mistake", True])
    assert picture(table) == picture_with(table, "last", ["6C"])


@pytest.mark.parametrize("look", LOOKS)
def test_last_picked_and_hinted_differ_in_grey(device, look):
    table = device(PHONE, device_scale_factor=SCALE, **LOOKS[look]).open(deal=1)
    x, y, width, height = table.card("6C").bounding_box().values()
    around = (x - 4, y, x + width + 4, y + height + 6)
    pictures = {mark: picture_with(table, mark, ["6C"]) for mark in ("last", "picked", "hinted")}
    pictures["none"] = picture(table)
    for pair in combinations(pictures, 2):
        changed = changed_pixels(*map(pictures.get, pair), around, by=90)
        assert changed >= 60 * SCALE**2, pair


def test_a_pile_that_stays_empty_can_be_pointed_at(device):
    table = device(PHONE).lay(ROUTINE)
    plain = picture(table)
    table.page.locator('[data-slot="9"]').evaluate("(slot) => slot.classList.add('hint-target')")
    assert ImageChops.difference(plain, picture(table)).getbbox()


@pytest.mark.parametrize("game", ["bakers-dozen", "klondike"])
def test_whole_cards_in_the_diagrams_have_faces(table, game):
    table.open(game, deal=1).page.wait_for_selector(".figures-due")
    has_face = """(chips) => chips.map((chip) => {
        const court = chip.querySelector(".court");
        return court ? getComputedStyle(court).backgroundImage !== "none"
            : chip.querySelector(".pip") !== null;
    })"""
    whole = table.page.locator(".stack [data-suit]:last-child, .homes [data-suit]")
    assert set(whole.evaluate_all(has_face)) == {True}
