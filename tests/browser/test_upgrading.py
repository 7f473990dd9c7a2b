"""This release against real builds of earlier ones: their data, open tabs and offline copies."""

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

pytestmark = [pytest.mark.upgrading, pytest.mark.timeout(900)]

RELEASES = ("2aa8752", "de615ed")
ROOT = Path(__file__).parents[2]
UNSEEN = ("ms", "unfinished", "par")
FIGURES = ("played", "won", "assisted", "streak", "best-streak", "fewest-moves")


class ReleasedTab(Tab):
    """A tab, for as long as it shows an earlier release."""

    def __init__(self, tab):
        super().__init__(tab.page, tab.base)

    @property
    def is_first(self):
        return self.page.locator("#backup").count() == 0

    def ready(self):
        self.page.wait_for_selector("body[data-status]")
        return self

    def deal_number(self):
        name = self.page.inner_text("#deal-name")
        return int(name.split()[-1]) if self.is_first else super().deal_number()

    def dialog(self, name):
        return super().dialog("statistics" if name == "backup" and self.is_first else name)

    def statistics(self):
        self.page.evaluate("document.getElementById('history').replaceChildren()")
        dialog = self.dialog("statistics")
        dialog.locator("#history li").first.wait_for()
        return dialog


@pytest.fixture(scope="session", params=RELEASES)
def released_site(request, tmp_path_factory):
    """A release as `docena export` wrote it, kept in build/ for the next run."""
    site = ROOT / "build/releases" / request.param
    if not site.exists():
        source = tmp_path_factory.mktemp("release")
        archive = subprocess.check_output(["git", "archive", request.param], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(source, filter="data")
        environment = os.environ | {"PYTHONPATH": str(source / "src")}
        draft = site.with_name(f"draft-{os.getpid()}")
        for command in (["builder"], ["docena", "export", str(draft)]):
            subprocess.run(
                [sys.executable, "-m", *command], cwd=source, env=environment, check=True
            )
        assert not list(draft.glob("assets/game-rest.*.js")), "this is today's build"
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
        game["id"]: {name: value for name, value in game.items() if value and name not in UNSEEN}
        for game in games
        if game.get("startedAt")
    }


def test_its_saves_settings_and_backups_open_whole(device, host):
    address, upgrade = host
    table = device(base=address)
    day = date(2026, 3, 10)
    table.set_time(datetime(2026, 3, 11, 4, tzinfo=UTC), "America/Mexico_City")
    old = ReleasedTab(table)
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


def test_an_old_tab_that_stays_open_loses_no_move(device, host):
    address, upgrade = host
    old = ReleasedTab(device(base=address))
    position = old.begin()
    upgrade()
    new = Tab(old.page.context.new_page(), address).open()
    assert new.shows(position)
    position = old.advance(position, 2)
    old.figures("played")
    assert new.reload().shows(position)

    # With no tab of this release left to hear of them.
    new.page.close()
    position = old.advance(position, 2)
    old.open_number(1)
    other = old.advance(deal("bakers-dozen", 1), 2)
    old.figures("played")
    expect(old.page.locator("#unsaved")).to_be_hidden()
    new = Tab(old.page, address).enter()
    assert new.shows(other)
    new.dialog("menu").locator("#set-aside a").click()
    assert new.comes_to_show(position)
    assert (new.figures("played"), new.stored("damaged")) == ((0,), [])


def test_an_old_tab_and_a_new_one_that_part_ways_keep_both_lines(device, host):
    address, upgrade = host
    old = ReleasedTab(device(base=address))
    position = old.begin()
    upgrade()
    new = Tab(old.page.context.new_page(), address).open()
    moves = list(map(str, position.moves()[:2]))
    old.play(moves[0]).figures("played")
    games = new.play(moves[1]).reload().back_up()["games"]
    assert sorted(game["moves"].split(".")[-1] for game in games) == sorted(moves)


def test_its_service_worker_updates_to_this_release_in_mid_game(device, host):
    address, upgrade = host
    table = device(base=address, service_workers="allow")
    position = ReleasedTab(table).begin()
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
