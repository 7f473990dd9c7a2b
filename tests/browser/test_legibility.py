"""No word is small, cut off or covered: on any screen, at any size, in either language."""

from itertools import product

import pytest

from docena.locales import LANGUAGES
from tests.browser import screens
from tests.browser.driving import DESKTOP
from tests.browser.legibility import faults_in, set_text_size

SIZES = [(320, 568), (360, 640), (640, 280), (820, 1180), (1440, 900)]
# A laptop's short window and a tablet on its side have the wide layout at its tightest.
WINDOWS = [*product(SIZES, [16, 32]), ((1280, 560), 16), ((1024, 768), 16)]


def resize(tab, size, text_px=16):
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    set_text_size(tab, text_px)


@pytest.mark.timeout(400)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", screens.TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_can_be_read_with_its_longest_sentence(device, tour, language):
    tab, faults = device(settings=screens.SETTINGS), {}
    screens.lengthen(tab, language)
    for name, selector in tour(tab, language):
        for size, text_px in WINDOWS:
            resize(tab, size, text_px)
            faults[name, size, text_px] = faults_in(tab, selector)
        resize(tab, DESKTOP)
    spoilt = [f"{where}: {found[:3]}" for where, found in faults.items() if found]
    assert not spoilt, "\n".join(spoilt)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [*SIZES[:3], (1280, 560)], ids=str)
def test_every_hint_of_a_game_is_whole_without_scrolling(device, size, language):
    tab, faults = device(size).open("good-measure", language, deal=30045), {}
    while tab.body.get_attribute("data-status") != "won":
        tab.page.keyboard.press("h")
        tab.page.wait_for_selector("#notice .primary")
        faults[tab.page.inner_text("#notice-text")] = faults_in(tab, "#panel", may_scroll=False)
        tab.page.locator("#notice .primary").dispatch_event("click")
    assert len(faults) > 50
    assert {text: found for text, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        ("text.style.height = '1lh'; text.style.overflow = 'hidden'", "cut off"),
        ("text.style.height = '2lh'; text.classList.add = () => {}", "cut off"),
        (
            "Object.assign(text.closest('.panel').nextElementSibling.style, "
            "{ translate: '0 -60px', background: 'red' })",
            "covered",
        ),
    ],
    ids=["clipped", "scrolls unseen", "covered"],
)
def test_the_sweep_finds_what_it_looks_for(device, spoil, fault):
    tab = device(SIZES[0]).open(deal=1)
    tab.type("mesa")
    screens.held(tab)
    assert faults_in(tab, ".layout") == []
    tab.page.locator("#notice-text").evaluate(
        f"(text) => {{ {spoil}; text.classList.remove('has-more'); }}"
    )
    assert fault in {found.partition(":")[0] for found in faults_in(tab, ".layout")}


def test_the_arrow_of_a_long_notice_scrolls_it_and_goes_at_the_end(device):
    tab = device(SIZES[0]).open(deal=1)
    tab.type("mesa")
    screens.held(tab)
    text = tab.page.locator("#notice-text.has-more")
    box = text.bounding_box()
    tab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] - 6)
    tab.page.wait_for_function("() => document.querySelector('#notice-text.has-more')?.scrollTop")
    text.evaluate("(text) => (text.scrollTop = text.scrollHeight)")
    text.wait_for(state="detached")
