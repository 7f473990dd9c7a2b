"""Outside the room too, text is large enough, and stays whole when the browser doubles it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import violations
from tests.browser.legibility import faults_in, reader
from tests.examples import DATA

ARE_PAINTED = "(all) => all.map((one) => one.checkVisibility({ visibilityProperty: true }))"
NARROW, LOW = (320, 568), (568, 320)
DIALOGS = ["menu", "settings", "statistics", "backup", "keys", "contact", "daily", "deal"]
BACKUP = json.loads((DATA / "backup-1.json").read_text())
SCREENS = pytest.mark.parametrize(("size", "text_px"), [(NARROW, 16), (NARROW, 32), (LOW, 32)])


@SCREENS
@pytest.mark.parametrize("game", ["bakers-dozen", "klondike-3"])
def test_every_dialog_and_the_rules_can_be_read(device, size, text_px, game):
    tab = reader(device, size, text_px).open(game, deal=1)
    won = next(saved for saved in BACKUP["games"] if "win" in saved)
    wins = [won | {"id": f"w{number}"} for number in range(10)]
    tab.restore(BACKUP | {"games": BACKUP["games"] + wins})
    tab.page.locator("#rules .lead").scroll_into_view_if_needed()
    expect(tab.page.locator("#rules .opening svg").first).to_be_visible()
    faults = {selector: faults_in(tab, selector) for selector in ("#rules", "footer")}
    tab.page.evaluate("scrollTo(0, 0)")
    for name in DIALOGS:
        waits_for_games = name in ("statistics", "daily")
        getattr(tab, name)() if waits_for_games else tab.dialog(name)
        faults[name] = faults_in(tab, f"#{name}")
    assert {place: found for place, found in faults.items() if found} == {}


@SCREENS
@pytest.mark.parametrize("name", ["privacy", "nowhere"])
def test_the_plain_pages_can_be_read(device, size, text_px, name):
    tab = reader(device, size, text_px, ignore="404")
    tab.page.goto(f"{tab.base}es/{name}")
    assert faults_in(tab, "body") == []


@SCREENS
def test_the_solver_can_be_read_at_every_step(device, size, text_px):
    tab = reader(device, size, text_px)
    page = tab.page
    page.goto(f"{tab.base}es/solver")
    page.locator("[data-draft]").first.wait_for()
    page.select_option("#solver-game", "klondike")
    assert faults_in(tab, "body") == []
    for card in ("2H", "9H", "5C", "5S", "KD", "JH", "AS"):
        page.click(f'[data-pick="{card}"]')
    page.click("#solver-advise")
    page.wait_for_selector('[data-advice="asking"], [data-advice="step"]')
    assert faults_in(tab, ".workbench") == []
    page.click("#walk-close")
    page.click('[data-opens="paste"]')
    assert faults_in(tab, "#paste") == []
    page.keyboard.press("Escape")
    # The example is a random deal, and not every one can be won.
    page.evaluate("void (crypto.getRandomValues = (words) => words.fill(1))")
    page.click("#solver-example")
    page.locator("#solver-watch").wait_for()
    assert faults_in(tab, ".workbench") == []
    page.click("#solver-watch")
    page.click("#walk-forward")
    assert faults_in(tab, ".workbench") == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_what_is_folded_away_passes_the_audit_too(device, scheme):
    tab = device((360, 640), settings={"scheme": scheme}).open(deal=1)
    tab.restore(BACKUP)
    for open_it in (lambda: tab.dialog("menu"), tab.statistics):
        open_it().locator("summary").click()
        assert violations(tab.page) == []


def test_the_rules_pictures_are_painted_only_once_the_page_is_scrolled(table):
    page = table.open().page
    assert not any(page.locator("#rules svg").evaluate_all(ARE_PAINTED))
    page.goto(f"{table.base}en/good-measure#rules")
    for _ in ("arriving", "reloading"):
        expect(page.locator("#rules .opening svg").first).to_be_visible()
        assert all(page.locator("#rules svg").evaluate_all(ARE_PAINTED))
        table.reload()
