"""The cloth under the cards."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.browser.driving import NEXT_FRAME, PHONE
from tests.browser.test_contact import until

FELTS = ["pine", "night", "wine", "slate", "linen"]
# Left of the foundations, where no card lies.
BARE = {"x": 40, "y": 70, "width": 80, "height": 40}

LOAD_CLOTH = """async () => {
    const { backgroundImage } = getComputedStyle(document.querySelector(".stage"));
    const [, src] = backgroundImage.match(/url\\("(.*?)"/) ?? [];
    if (src) await Object.assign(new Image(), { src }).decode();
}"""


def bare_felt(table):
    table.page.wait_for_selector(".figures-due")
    table.page.evaluate(LOAD_CLOTH)
    table.page.evaluate(NEXT_FRAME)
    return Image.open(io.BytesIO(table.page.screenshot(clip=BARE))).convert("RGB")


def roughness(picture):
    grey = picture.convert("L")
    return ImageStat.Stat(ImageChops.difference(grey, ImageChops.offset(grey, 2, 2))).median[0]


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("felt", FELTS)
def test_every_felt_has_a_faint_texture(device, felt, scale):
    table = device(PHONE, {"felt": felt}, device_scale_factor=scale).open(deal=1)
    assert 2 <= roughness(bare_felt(table)) <= 8


def test_more_contrast_keeps_each_felts_own_colour_dark_and_plain(device):
    table, colours = device(PHONE, {"contrast": True}).open(deal=1), set()
    for felt in FELTS:
        choice = table.dialog("settings").locator(f'[value="{felt}"]')
        choice.check()
        swatch = Image.open(io.BytesIO(choice.locator("+ .swatch").screenshot())).convert("RGB")
        table.page.keyboard.press("Escape")
        [(_, colour)] = bare_felt(table).getcolors()
        assert swatch.getpixel((swatch.width // 2, swatch.height // 2)) == colour
        assert sum(colour) < 110
        colours.add(colour)
    assert len(colours) == len(FELTS)


def test_the_table_does_not_wait_for_its_texture(device):
    table, held = device(), []
    table.page.route("**/felt.*.png", lambda route: held.append(route))
    with table.page.expect_request("**/felt.*.png"):
        table.page.goto(f"{table.base}es/bakers-dozen?deal=1", wait_until="commit")
    assert table.body.get_attribute("data-status") == "playing"
    until(table.ready(), lambda: held)
    held[0].continue_()
