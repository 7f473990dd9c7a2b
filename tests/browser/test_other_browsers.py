"""Firefox and WebKit, through Selenium. `.ci/other-browsers` installs them and runs these."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.ui import WebDriverWait

from docena.rules import Record
from tests.browser.driving import IS_READY, OPEN_DIALOG, PLAY, READ_SLOTS, slots_of
from tests.examples import ENDING, ROUTINE

pytestmark = pytest.mark.other_browsers

MOVING = "return document.getAnimations().length"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Window:
    def __init__(self, driver, site, pointer):
        self.driver, self.site, self.pointer = driver, site, pointer

    def wait(self, condition):
        return WebDriverWait(self.driver, 60).until(lambda _: condition())

    def find(self, selector):
        return self.wait(lambda: self.driver.find_element("css selector", selector))

    def card(self, name):
        return self.find(f'[data-card="{name}"]')

    def settle(self):
        self.find("body[data-status]")
        self.wait(lambda: not self.driver.execute_script(MOVING))

    def lay(self, position):
        self.driver.get(f"{self.site}{Record(position).link()[1:]}&afresh")
        assert self.shows(position)

    def shows(self, position):
        self.settle()
        return self.driver.execute_script(f"return ({READ_SLOTS})()") == slots_of(position)

    def gesture(self):
        return webdriver.ActionChains(self.driver, 50, [PointerInput(self.pointer, self.pointer)])


# WebKitGTK's driver has no touch pointer.
@pytest.fixture(
    scope="module",
    params=[(firefox, "mouse"), (firefox, "touch"), (webkit, "mouse")],
    ids=lambda param: f"{param[0].__name__}-{param[1]}",
)
def window(site, request):
    start, kind = request.param
    with start() as driver:
        driver.set_window_size(1000, 800)
        yield Window(driver, site, kind)


def test_a_short_game_a_hint_and_a_reload(window):
    window.lay(ENDING)
    window.gesture().click(window.card("JH")).perform()
    position = ENDING.play("JH-F")
    assert window.shows(position)
    window.find('[data-action="hint"]').click()
    move = window.find("body[data-hint]").get_attribute("data-hint")
    window.find("#notice .primary").click()
    window.driver.refresh()
    assert window.shows(position.play(move))
    window.find('[data-action="finish"]').click()
    assert window.find('body[data-status="won"] #victory').is_displayed()


def test_a_page_left_in_the_middle_of_a_write_does_not_block_the_next(window):
    window.lay(ROUTINE)
    window.driver.execute_script(f"({PLAY})(['JH-F']); location.href = '/es/privacy'")
    window.find(".masthead")
    window.driver.get(window.site)
    assert window.shows(ROUTINE.play("JH-F"))


def test_a_drag_moves_a_card_unless_it_ends_mostly_over_its_own_pile(window):
    window.lay(ENDING)
    there_and_back = window.gesture().click_and_hold(window.card("JC")).move_by_offset(0, 60)
    there_and_back.move_by_offset(-25, -60).release().perform()
    assert window.shows(ENDING)
    window.gesture().drag_and_drop(window.card("JC"), window.card("QH")).perform()
    assert window.shows(ENDING.play("JC-1"))


def test_a_long_press_lets_a_pile_be_chosen_over_the_foundation(window):
    window.lay(ENDING)
    window.gesture().click_and_hold(window.card("JH")).pause(0.7).release().perform()
    assert window.shows(ENDING)
    window.gesture().click(window.card("QC")).perform()
    assert window.shows(ENDING.play("JH-2"))


def test_a_double_tap_plays_one_card(window):
    window.lay(ROUTINE)
    card = window.card("JH")
    above_middle = window.gesture().move_to_element_with_offset(card, 0, -card.size["height"] // 4)
    above_middle.double_click().perform()
    assert window.shows(ROUTINE.play("JH-F"))


def test_a_page_that_keeps_a_copy_can_be_left_and_opened_again(window):
    window.lay(ROUTINE)
    start = 'document.querySelector("#copy-start")'
    open_dialog = f"({OPEN_DIALOG})('backup'); return {start}"
    window.wait(lambda: window.driver.execute_script(open_dialog))
    window.driver.execute_script(f"{start}.click()")
    window.wait(lambda: "Guardado el" in window.find("#copy-on-site").text)
    for _ in range(3):
        window.lay(ROUTINE)
        window.wait(lambda: window.driver.execute_script(f"return ({IS_READY})()"))
        window.driver.execute_script(f"({PLAY})(['JH-F']); location.href = '/es/privacy'")
        window.find(".masthead")
        window.driver.get(window.site)
        assert window.shows(ROUTINE.play("JH-F"))


def test_a_page_left_while_it_reads_its_saves_does_not_block_the_next(window):
    window.lay(ROUTINE)
    window.driver.execute_script(f"({PLAY})(['JH-F'])")
    address = window.driver.current_url.partition("?")[0]
    for wait_ms in range(0, 400, 50):
        window.driver.get(address)
        window.driver.execute_script(f"setTimeout(() => location.assign('/es/privacy'), {wait_ms})")
        window.find(".masthead")
        window.driver.get(address)
        assert window.shows(ROUTINE.play("JH-F"))
