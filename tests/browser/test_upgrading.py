"""This release against the real build of the first: its data, its open tabs, its offline copy."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from docena.analysis import daily_deal
from docena.rules import deal
from tests.browser.driving import Tab
from tests.browser.hosting import OFFLINE_READY, UPDATE, export
from tests.examples import ENDING, win_from

pytestmark = pytest.mark.upgrading

FIRST_RELEASE = "2aa8752"
ROOT = Path(__file__).parents[2]
FIGURES = ("played", "won", "assisted", "streak", "best-streak", "fewest-moves")


class FirstReleaseTab(Tab):
    """A tab, for as long as it shows the first release, whose controls lay elsewhere."""

    def __init__(self, tab):
        super().__init__(tab.page, tab.base)

    def deal_number(self):
        return int(self.page.inner_text("#deal-name").split()[-1])

    def dialog(self, name):
        return super().dialog("statistics" if name == "backup" else name)


@pytest.fixture(scope="session")
def released_site(tmp_path_factory):
    """The first release as `docena export` wrote it, kept in build/ for the next run."""
    site = ROOT / "build/releases" / FIRST_RELEASE
    if not site.exists():
        source = tmp_path_factory.mktemp("release")
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(source, filter="data")
        environment = os.environ | {"PYTHONPATH": str(source / "src")}
        draft = site.with_name(f"draft-{os.getpid()}")
        for command in (["builder"], ["docena", "export", str(draft)]):
            subprocess.run(
                [sys.executable, "-m", *command], cwd=source, env=environment, check=True
            )
        assert list(draft.glob("assets/table.*.js")), "this is not the first release's build"
        # Another worker may have got there first.
        shutil.rmtree(draft) if site.exists() else draft.rename(site)
    return site


@pytest.fixture
def host(file_host, released_site):
    """The address of the first release, and a function that uploads this one over it."""
    _, address, folder = file_host
    shutil.copytree(released_site, folder)

    def upgrade():
        export(folder.with_name("next"))
        shutil.copytree(folder.with_name("next"), folder, dirs_exist_ok=True)

    return address, upgrade


def without_clock(games):
    return {
        game["id"]: {name: value for name, value in game.items() if value and name != "ms"}
        for game in games
    }


def test_its_saves_settings_and_backups_open_whole(device, host):
    address, upgrade = host
    table = device(base=address)
    day = date(2026, 3, 10)
    table.set_time(datetime(2026, 3, 11, 4, tzinfo=UTC), "America/Mexico_City")
    old = FirstReleaseTab(table)
    old.open().dialog("settings").get_by_label("Vino").check()
    # By its number, so that the first release did not note whose day it was.
    number = daily_deal("bakers-dozen", day)
    old.open(deal=number).advance(deal("bakers-dozen", number))
    old.lay(ENDING).hint()
    old.press("finish")
    old.begin()
    old.press("new")
    klondike = old.begin("klondike")
    own = old.begin(moves=4)
    old.press("undo")
    before = old.slots()
    figures, backup = old.figures(*FIGURES), old.back_up()

    upgrade()
    table.set_time(datetime(2026, 3, 11, 4, tzinfo=UTC) + timedelta(hours=9), "Europe/Madrid")
    table.enter().expect("mode", "playing")
    assert without_clock(table.stored()) == without_clock(backup["games"])
    elsewhere = device(base=address, timezone_id="Asia/Tokyo").open()
    assert "5 partidas" in elsewhere.restore(backup)
    for tab in (table, elsewhere):
        assert tab.slots() == before
        assert tab.figures(*FIGURES) == figures
        expect(tab.page.locator("html")).to_have_attribute("data-felt", "wine")
        tab.press("redo")
        assert tab.shows(own)
        assert tab.open("klondike").shows(klondike)
    expect(table.open().daily().locator("#daily-streak")).to_contain_text("Racha: 1 día")


def test_a_tab_of_the_first_release_plays_on_beside_this_one_and_harms_nothing(device, host):
    address, upgrade = host
    old = FirstReleaseTab(device(base=address))
    position = old.begin()
    upgrade()
    new = old.another_tab().open()
    new.expect("mode", "playing")
    new.hint()
    position = new.advance(position, 2)
    position = old.advance(position, 2)
    assert new.comes_to_show(position)
    assert old.body.get_attribute("data-mode") is None

    new.lay(ENDING).press("finish")
    new.press("new")
    assert old.figures("played", "won") == (1, 1)
    backup = old.back_up()
    assert (backup["damaged"], old.stored("damaged")) == ([], [])
    assert [game["assisted"] for game in backup["games"] if game["cursor"] == 7] == [True]

    # A game that only the old tab knows of is still the one last played.
    old.press("new")
    assert old.figures("played") == (2,)
    new.enter()
    for come_in in (lambda: old.press("new"), lambda: old.open_number(1)):
        before = old.page.inner_text("#deal-name")
        come_in()
        expect(old.page.locator("#deal-name")).not_to_have_text(before)
        position = old.advance(deal("bakers-dozen", old.deal_number()), 1)
        old.figures("played")
        assert new.enter().shows(position)


def test_its_service_worker_updates_to_this_release_in_mid_game(device, host):
    address, upgrade = host
    table = device(base=address, service_workers="allow")
    position = FirstReleaseTab(table).begin()
    table.page.evaluate(OFFLINE_READY)
    upgrade()
    assert table.page.evaluate(UPDATE) == "installed"
    table.drag(table.hint())
    slots = table.slots()
    table.page.context.set_offline(True)
    table.reload().expect("mode", "playing")
    assert table.slots() == slots
    table.press("undo")
    table.play(*win_from(position))
    assert table.figures("played", "assisted") == (1, 1)
    # The old worker still answers, from the new copy.
    for address in ("klondike", "solitario", "desafio-diario"):
        table.open(address).expect("mode", "playing")
