"""What brings a player back: the daily in sight, a win's news, installing and sharing."""

import json
import re
from datetime import UTC, date, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from docena.analysis import daily_deal
from docena.rules import deal
from tests.browser.auditing import THEMES, violations
from tests.browser.driving import PHONE
from tests.examples import DATA, ENDING, win_from

BACKUP = json.loads((DATA / "backup-1.json").read_text()) | {"settings": {}}
DAY = date(2026, 3, 10)
NOON = datetime.combine(DAY, time(12), UTC)
TOUCH = {"has_touch": True, "is_mobile": True}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 "
SAFARI = IPHONE + "(KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
INSIDE_AN_APP = IPHONE + "(KHTML, like Gecko) Mobile/15E148"
IPAD = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15"

CAN_INSTALL = """() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
}"""

SHEET = """window.sent = [];
    navigator.share = async (what) => {
        sent.push(what);
        if (window.failure) throw new DOMException("", failure);
    };"""

COUNT_READS = """{
    const { getAll } = IDBIndex.prototype;
    window.reads = [];
    IDBIndex.prototype.getAll = function (query) {
        if (query instanceof IDBKeyRange) reads.push(query.lower[1] ? "dailies" : "all");
        return getAll.call(this, query);
    };
}"""


def opening_on(day):
    return deal("bakers-dozen", daily_deal("bakers-dozen", day))


def stored_win(name, *, start=ENDING, moves=None, ms=0, assisted=False, at=1000):
    line = list(map(str, moves or win_from(start)))
    played = {"moves": ".".join(line), "ms": ms, "assisted": assisted}
    game = {"version": 1, "id": name, "game": "bakers-dozen", "start": str(start), "held": []}
    game |= {"cursor": len(line), "startedAt": at, "updatedAt": at, "revision": 1, "writer": "w"}
    return game | played | {"win": played | {"at": at}}


def stored_daily(days_ago):
    day = DAY - timedelta(days_ago)
    at = (NOON - timedelta(days_ago)).timestamp() * 1000
    game = stored_win(str(day), start=opening_on(day), at=at)
    return game | {"start": daily_deal("bakers-dozen", day), "daily": str(day)}


def on_the_day(table, *games):
    table.set_time(NOON, "Europe/Madrid")
    table.open()
    if games:
        assert "dañada" not in table.restore(BACKUP | {"games": games})
    return table


def expect_today(table, state, streak):
    expect(table.page.locator("#today-state")).to_have_text(state)
    expect(table.page.locator("#today-streak")).to_have_text(str(streak))


def win_button(table, name):
    return table.page.locator("#victory").get_by_role("button", name=name)


def news(table):
    table.page.locator("#victory-onward button").first.wait_for()
    return table.page.inner_text("#victory-news")


class TestToday:
    def test_it_follows_a_restore_a_first_move_and_a_win_in_every_tab_and_stays_put(self, device):
        table = on_the_day(device(PHONE))
        other = table.another_tab().open()
        box = table.page.locator("#today").bounding_box()
        expect_today(other, "Te espera", 0)
        table.restore(BACKUP | {"games": [stored_daily(1), stored_daily(2), stored_daily(4)]})
        for tab in (table, other):
            expect_today(tab, "Te espera", 2)
        table.page.click("#today")
        table.page.click("#daily-play")
        position = table.advance(opening_on(DAY), 1)
        for tab in (table, other):
            expect_today(tab, "Empezado", 2)
        table.advance(position)
        table.press("new")
        table.choose("Cerrar")
        for tab in (table, other):
            expect_today(tab, "Ganado", 3)
        assert table.page.locator("#today").bounding_box() == box

    def test_it_turns_over_at_midnight_and_a_missed_day_ends_the_streak(self, device):
        table = device((1440, 900), timezone_id="UTC")
        table.page.clock.install(time=NOON)
        table.open().restore(BACKUP | {"games": [stored_daily(0), stored_daily(1)]})
        expect_today(table, "Ganado", 2)
        table.page.clock.fast_forward("13:00:00")
        expect_today(table, "Te espera", 2)
        expect(table.page.locator("#today-date")).to_have_text("Miércoles, 11 de marzo")
        expect(table.page.locator('#today-week [data-state="won"]')).to_have_text(["L", "M"])
        table.page.clock.fast_forward("24:00:00")
        expect_today(table, "Te espera", 0)

    def test_a_phone_writes_no_date_until_its_window_is_wide_enough_to_show_one(self, device):
        table = on_the_day(device(PHONE))
        expect_today(table, "Te espera", 0)
        expect(table.page.locator("#today-date")).to_be_empty()
        table.page.set_viewport_size({"width": 1440, "height": 900})
        expect(table.page.locator("#today-date")).to_have_text("Martes, 10 de marzo")
        expect(table.page.locator("#today-week span")).to_have_count(7)

    def test_it_never_reads_every_game_and_after_the_first_move_reads_nothing(self, table):
        table.page.add_init_script(COUNT_READS)
        position = on_the_day(table).open(daily="").advance(opening_on(DAY), 1)
        expect_today(table, "Empezado", 0)
        assert set(table.page.evaluate("reads.splice(0)")) == {"dailies"}
        table.advance(position, 10)
        table.press("undo")
        table.press("redo")
        assert table.page.evaluate("reads") == []


@pytest.mark.parametrize(
    ("locale", "initials", "column", "day"),
    [
        ("es-ES", "LMXJVSD", "7", "Martes, 10 de marzo"),
        ("es-MX", "DLMMJVS", "1", "Martes, 10 de marzo"),
        ("en-GB", "MTWTFSS", "7", "Tuesday,? 10 March"),
        ("en-US", "SMTWTFS", "1", "Tuesday, March 10"),
    ],
)
def test_the_calendar_follows_the_region(device, locale, initials, column, day):
    table = device(locale=locale)
    table.set_time(NOON, "UTC")
    dialog = table.open(language=locale[:2]).daily()
    expect(dialog.locator("#calendar span")).to_have_text(list(initials))
    expect(dialog.locator('[data-date="2026-03-01"]')).to_have_css("grid-column-start", column)
    expect(dialog.locator("#daily-date")).to_have_text(re.compile(day))


@pytest.mark.quick
def test_a_wins_news_is_the_same_after_a_review(table):
    table.lay(ENDING).press("finish")
    assert news(table) == "Tu primera victoria en este juego"
    win_button(table, "Repasar").click()
    table.page.click("#review-close")
    assert news(table) == "Tu primera victoria en este juego"


class TestOnward:
    @pytest.mark.quick
    def test_a_win_leads_to_the_daily_and_that_to_a_puzzle(self, table):
        on_the_day(table).lay(ENDING).press("finish")
        win_button(table, "desafío de hoy").click()
        table.advance(opening_on(DAY))
        table.follow(win_button(table, "problema"))
        assert "/es/problemas" in table.page.url

    def test_a_third_win_in_a_row_leads_to_the_next_level(self, device):
        table = on_the_day(device(settings={"grade": "easy"}), stored_win("a"), stored_win("b"))
        table.advance(deal("bakers-dozen", table.deal_number()))
        win_button(table, "más difícil").click()
        table.expect("status", "playing")
        dealt = [game for game in table.stored() if game["start"] == table.deal_number()]
        assert [game["grade"] for game in dealt] == ["medium"]

    def test_a_harder_level_is_not_offered_to_whoever_has_chosen_one_higher(self, device):
        table = on_the_day(device(settings={"grade": "easy"}), stored_win("a"), stored_win("b"))
        reached = table.advance(deal("bakers-dozen", table.deal_number()), 3)
        other = table.another_tab().open("spanish")
        other.press("new")
        other.choose("Difícil")
        table.advance(reached)
        expect(win_button(table, "desafío de hoy")).to_be_visible()


class TestInstalling:
    def is_offered_by_a_win(self, table):
        table.press("finish")
        table.page.wait_for_selector("#install:not([hidden]), #victory-onward button")
        return table.page.is_visible("#install")

    def test_it_comes_with_the_second_win_and_again_until_it_has_been_seen(self, table):
        table.page.clock.install(time=NOON)
        table.lay(ENDING).page.evaluate(CAN_INSTALL)
        table.page.clock.pause_at(NOON + timedelta(hours=1))
        offers = []
        for dialog, stay_ms in (("", 9000), ("", 0), ("settings", 9000), ("", 9000), ("", 0)):
            table.press("finish")
            table.page.clock.run_for(100)
            table.page.wait_for_selector("#install:not([hidden]), #victory-onward button")
            offers.append(table.page.is_visible("#install"))
            # Waits for a real frame, in which the page learns what is in view.
            table.page.locator("#victory").screenshot()
            if dialog:
                table.dialog(dialog)
            table.page.clock.run_for(stay_ms)
            table.page.keyboard.press("Escape")
            table.press("restart")
        assert offers == [False, True, True, True, False]

    def test_a_backup_from_another_device_does_not_use_the_offer_up(self, table):
        on_the_day(table).restore(
            BACKUP | {"games": [stored_win("a")], "settings": {"offeredInstall": True}}
        )
        table.lay(ENDING).page.evaluate(CAN_INSTALL)
        assert self.is_offered_by_a_win(table)

    def test_accepting_asks_the_browser_and_is_remembered(self, table):
        on_the_day(table, stored_win("a")).lay(ENDING).page.evaluate(CAN_INSTALL)
        table.press("finish")
        win_button(table, "Instalar").click()
        assert table.page.evaluate("prompted")
        expect(win_button(table, "desafío de hoy")).to_be_visible()
        table.lay(ENDING).page.evaluate(CAN_INSTALL)
        assert not self.is_offered_by_a_win(table)

    @pytest.mark.parametrize(
        ("agent", "standalone", "has_touch", "is_offered"),
        [
            (SAFARI, "false", True, True),
            (IPAD, "false", True, True),
            (IPAD, "false", False, False),
            (SAFARI, "true", True, False),
            (INSIDE_AN_APP, "false", True, False),
            (None, "undefined", True, False),
        ],
        ids=["iphone", "ipad", "mac", "installed", "inside-an-app", "not-installable"],
    )
    def test_without_a_prompt_only_safari_is_told_how(
        self, device, agent, standalone, has_touch, is_offered
    ):
        table = device(user_agent=agent, has_touch=has_touch)
        table.page.add_init_script(f"navigator.standalone = {standalone}")
        on_the_day(table, stored_win("a")).lay(ENDING)
        assert self.is_offered_by_a_win(table) == is_offered
        assert table.page.get_by_text("pantalla de inicio").first.is_visible() == is_offered
        expect(win_button(table, "Instalar")).to_be_hidden()


class TestSharing:
    @pytest.fixture
    def phone(self, device):
        table = device(PHONE, **TOUCH, **CLIPBOARD)
        table.page.add_init_script(SHEET)
        table.open(deal=1).page.evaluate("navigator.clipboard.writeText('before')")
        return table

    @pytest.mark.parametrize(
        ("failure", "is_copied"), [("", False), ("AbortError", False), ("NotAllowedError", True)]
    )
    def test_only_a_sheet_that_fails_falls_back_to_copying(self, phone, failure, is_copied):
        link = f"{phone.base}es/bakers-dozen?deal=1"
        phone.page.evaluate("(name) => (window.failure = name)", failure)
        phone.press("share")
        assert phone.page.evaluate("sent") == [{"url": link}]
        expect(phone.page.locator("#notice-text")).to_have_text("Enlace copiado." * is_copied)
        copied = phone.page.evaluate("navigator.clipboard.readText()")
        assert copied == (link if is_copied else "before")

    def test_the_deal_the_moves_and_the_file_are_all_within_reach(self, phone):
        move = win_from(deal("bakers-dozen", 1))[0]
        phone.play(move)
        for label in ("Solo el reparto", "Con mis jugadas"):
            phone.press("share")
            phone.page.get_by_role("button", name=label).click()
        with phone.page.expect_download() as download:
            phone.press("download")
        queries = [what["url"].partition("?")[2] for what in phone.page.evaluate("sent")]
        assert queries == ["deal=1", f"deal=1&moves={move}"]
        assert json.loads(download.value.path().read_bytes())["moves"] == [str(move)]

    @pytest.mark.parametrize("has_touch", [True, False])
    def test_a_daily_win_goes_to_a_phones_sheet_and_a_computers_clipboard(self, device, has_touch):
        table = device(has_touch=has_touch, is_mobile=has_touch, **CLIPBOARD)
        table.page.add_init_script(SHEET)
        on_the_day(table).open(daily="").advance(opening_on(DAY))
        news(table)
        win_button(table, "Compartir").click()
        if has_touch:
            [text] = [what["text"] for what in table.page.evaluate("sent")]
        else:
            expect(table.page.locator("#victory-news")).to_contain_text("copiado")
            text = table.page.evaluate("navigator.clipboard.readText()")
        assert f"{len(win_from(opening_on(DAY)))} jugadas" in text
        assert re.search(rf"\?daily={DAY}&seconds=\d+&beat=\d+$", text)


@pytest.mark.parametrize(
    ("size", "theme"), [((320, 568), THEMES[2]), ((568, 320), THEMES[1]), ((1440, 900), THEMES[0])]
)
def test_the_daily_and_its_win_fit_the_screen_and_pass_the_audit(device, size, theme):
    table = on_the_day(device(size, theme), stored_daily(1))
    assert violations(table.page) == []
    expect(table.daily().locator("#daily-play")).to_be_in_viewport(ratio=1)
    table.page.click("#daily-play")
    table.advance(opening_on(DAY))
    news(table)
    for part in table.page.locator("#victory :is(h2, button):visible").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert table.page.locator("#table").bounding_box()["height"] >= 240
    assert violations(table.page) == []
    win_button(table, "Clasificación").click()
    expect(table.page.locator("#leaderboard-join")).to_be_visible()
    assert violations(table.page) == []
