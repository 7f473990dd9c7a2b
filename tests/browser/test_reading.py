"""The rules and the plain pages can be read, also when the browser doubles their text."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import violations
from tests.browser.legibility import faults_in, reader
from tests.examples import DATA

ARE_PAINTED = "(all) => all.map((one) => one.checkVisibility({ visibilityProperty: true }))"
NARROW, LOW = (320, 568), (568, 320)
BACKUP = json.loads((DATA / "backup-1.json").read_text())
SCREENS = pytest.mark.parametrize(("size", "text_px"), [(NARROW, 16), (NARROW, 32), (LOW, 32)])


@SCREENS
@pytest.mark.parametrize("game", ["bakers-dozen", "klondike-3"])
def test_the_rules_can_be_read(device, size, text_px, game):
    tab = reader(device, size, text_px).open(game, deal=1)
    tab.page.locator("#rules .lead").scroll_into_view_if_needed()
    expect(tab.page.locator("#rules .opening svg").first).to_be_visible()
    faults = {selector: faults_in(tab, selector) for selector in ("#rules", "footer")}
    assert {place: found for place, found in faults.items() if found} == {}


@SCREENS
@pytest.mark.parametrize("name", ["privacy", "nowhere"])
def test_the_plain_pages_can_be_read(device, size, text_px, name):
    tab = reader(device, size, text_px, ignore="404")
    tab.page.goto(f"{tab.base}es/{name}")
    assert faults_in(tab, "body") == []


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
