"""Firefox and WebKit, through Selenium. `.ci/other-browsers` installs them and runs these."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from docena.rules import Move, Record
from tests.browser.driving import READ_SLOTS, slots_of, target_slot
from tests.examples import ENDING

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


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_short_game_a_hint_and_a_reload(site, start):
    with start() as driver:

        def find(selector):
            return WebDriverWait(driver, 60).until(
                lambda _: driver.find_element("css selector", selector)
            )

        def shows(position):
            find("body[data-status]")
            return driver.execute_script(f"return ({READ_SLOTS})()") == slots_of(position)

        driver.set_window_size(1000, 800)
        driver.get(site + Record(ENDING).link()[1:])
        assert shows(ENDING)
        WebDriverWait(driver, 60).until(lambda _: not driver.execute_script(MOVING))
        webdriver.ActionChains(driver).move_to_element(find('[data-card="JH"]')).click().perform()
        position = ENDING.play("JH-F")
        assert shows(position)

        find('[data-action="hint"]').click()
        move = Move.parse(find("body[data-hint]").get_attribute("data-hint"))
        WebDriverWait(driver, 60).until(lambda _: not driver.execute_script(MOVING))
        ends = find(f'[data-card="{move.card}"]'), find(f'[data-slot="{target_slot(move)}"]')
        webdriver.ActionChains(driver).drag_and_drop(*ends).perform()
        driver.refresh()
        assert shows(position.play(move))

        find('[data-action="finish"]').click()
        assert find('body[data-status="won"] #victory').is_displayed()
