"""Par on the page: when it shows, what a win makes of it, and how it is kept."""

import json
from datetime import UTC, date, datetime
from functools import cache

import pytest
from playwright.sync_api import expect

import docena
from docena.analysis import daily_deal
from docena.rules import GAMES, deal
from tests.examples import DATA, ENDING, STUCK, board, win_from, won_game
from tests.sweeps import sample

BACKUP = json.loads((DATA / "backup-1.json").read_text())
SHOWN = {"showVerdict": True, "toldOfPar": True}

FAIL_PARS = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
        if (order.job?.question === "par" && !window.mended) setTimeout(() => this.onerror());
        else postMessage.call(this, order);
    };
}"""

par_of = cache(docena.par)


def length(position):
    return len(par_of(position).moves)


def long_win():
    """A win of ENDING in which the jack of hearts comes back, onto the queen of clubs."""
    waste = ["JH-F", "JH-2", "JH-F"]
    return [*waste, *map(str, par_of(ENDING.replay(waste)).moves)]


def stored_pars(table):
    for _ in range(200):
        games = [game for game in table.stored() if "startedAt" in game]
        if all("par" in game for game in games):
            break
        table.page.wait_for_timeout(25)
    return [game["par"] and len(game["par"]["moves"].split(".")) for game in games]


def backup_with(par):
    game = {key: BACKUP["games"][0][key] for key in ("version", "updatedAt", "revision", "writer")}
    game |= {"id": "a", "game": "bakers-dozen", "start": str(ENDING), "moves": "", "cursor": 0}
    game |= {"ms": 0, "assisted": False, "held": [], "startedAt": 1, "leftAt": 2, "par": par}
    return BACKUP | {"games": [game], "settings": {}}


@pytest.mark.parametrize("game", sample(GAMES))
def test_the_pages_par_is_pythons(device, game):
    record = won_game(game)
    table = device(settings=SHOWN, finds_pars=True).open(game, "en", deal=record.deal)
    par = par_of(record.start)
    expect(table.page.locator("#par")).to_have_text(f"par {len(par.moves)}", timeout=60_000)
    about = table.page.text_content("#par-about")
    assert ("shortest possible" in about) == par.is_shortest
    assert ("face-down" in about) == game.startswith("klondike")
    assert table.stored()[0]["par"]["atLeast"] == par.at_least


def test_par_waits_for_the_verdict_is_explained_once_and_is_worked_out_once(device):
    table = device(finds_pars=True).lay(ENDING).play("JH-F")
    counter = table.page.locator("#par")
    table.expect("par", str(length(ENDING)))
    expect(counter).to_be_hidden()
    table.press("check")
    expect(counter).to_have_text(f"par {length(ENDING)}")
    table.press("undo")
    expect(table.notice).to_contain_text("El par es")
    assert stored_pars(table) == [length(ENDING)]
    table.reload().press("finish")
    expect(table.page.locator("#victory-title")).to_have_text("¡Igualaste el par!")
    assert table.page.evaluate("parsAsked") == 0
    assert table.page.locator(".stars").count() == 0


@pytest.mark.parametrize(
    ("game", "width"), [("spanish", 320), ("klondike", 320), ("klondike", 360)]
)
def test_a_deal_known_to_be_winnable_shows_its_par_and_moves_no_card(device, game, width):
    table = device((width, 568)).open(game)
    before = table.page.locator("#table").bounding_box()
    par = length(deal(game, table.release_pars().deal_number()))
    expect(table.page.locator("#par")).to_have_text(f"par {par}", timeout=60_000)
    expect(table.page.locator("#par")).to_be_in_viewport(ratio=1)
    assert table.page.locator("#table").bounding_box() == before


def test_a_lost_deal_has_no_par(device):
    table = device(settings=SHOWN, finds_pars=True).lay(STUCK)
    table.expect("par", "none")
    expect(table.page.locator("#par")).to_be_hidden()
    table.reload().expect("par", "none")
    assert table.page.evaluate("parsAsked") == 0


@pytest.mark.quick
def test_a_win_that_comes_first_gets_its_par_on_the_table_or_after_a_new_deal(table):
    standing = table.page.locator("#victory-par")
    table.lay(ENDING).play(*long_win())
    expect(table.page.locator("#victory")).to_be_visible()
    expect(standing).to_have_text("")
    table.release_pars()
    expect(standing).to_have_text(f"par {length(ENDING)}")
    expect(table.page.locator("#victory-title")).to_have_text("¡Ganaste!")
    other = ENDING.play("JH-F")
    table.lay(other).press("finish")
    table.press("new")
    assert sorted(stored_pars(table.release_pars())) == [length(other), length(ENDING)]


def test_a_win_that_is_undone_and_bettered_says_that_the_first_one_counts(table):
    about = table.page.locator("#victory-news")
    table.lay(ENDING).play(*long_win()).release_pars()
    expect(about).to_have_text("Tu primera victoria en este juego")
    for _ in long_win():
        table.page.keyboard.press("z")
    table.press("finish")
    expect(table.page.locator("#victory-title")).to_have_text("¡Igualaste el par!")
    expect(about).to_contain_text(f"primera victoria, de {len(long_win())} jugadas")


def test_a_finish_that_spends_moves_on_points_owns_up_to_them(device):
    table = device(finds_pars=True).lay(
        board("JKKQ", "KS", game="klondike", stock="KH", waste="QH")
    )
    table.hint()
    table.press("finish")
    expect(table.page.locator("#victory-news")).to_contain_text("«Completar» gastó jugadas")


def test_statistics_find_the_par_that_a_reload_cut_off_and_leave_out_the_rest(table):
    table.lay(ENDING).play(*long_win()).press("restart")
    table.hint()
    table.press("finish")
    dialog = table.reload().statistics()
    expect(dialog.locator('[data-figure="over-par"]')).to_have_text("–")
    table.release_pars()
    over = len(long_win()) - length(ENDING)
    expect(dialog.locator('[data-figure="over-par"]')).to_have_text(f"+{over}")
    expect(dialog.locator('[data-figure="in-par"]')).to_have_text("0 de 1")
    expect(dialog.locator('[data-outcome="won"]')).to_contain_text(f"{over} sobre el par")


def test_beating_par_is_celebrated_unless_there_was_help(device):
    table = device(reduced_motion="no-preference").open()
    table.restore(backup_with({"moves": ".".join(long_win()), "atLeast": 1}))
    table.lay(ENDING).press("finish")
    expect(table.page.locator("#victory-title")).to_have_text("¡Mejor que el par!")
    expect(table.page.locator(".stars")).to_have_count(1)
    table.press("restart")
    table.hint()
    table.press("finish")
    expect(table.page.locator("#victory-par")).to_have_text(f"par {len(long_win())}")
    expect(table.page.locator("#victory-title")).to_have_text("¡Ganaste!")
    expect(table.page.locator(".stars")).to_have_count(0)


def test_backups_carry_par_and_refuse_one_that_is_no_win(device):
    old, new = device(finds_pars=True), device().open()
    win = ".".join(map(str, win_from(ENDING)))
    for par in (
        {"moves": win[:-5], "atLeast": 1},
        {"moves": win, "atLeast": 99},
        {"moves": win + ".", "atLeast": 1},
        {"moves": "KH-F", "atLeast": 0},
        13,
    ):
        assert "dañada" in new.restore(backup_with(par))
    old.lay(ENDING).press("finish")
    assert stored_pars(old) == [length(ENDING)]
    backup = old.back_up()
    new.restore(backup)
    later = {key: value for key, value in backup["games"][0].items() if key != "par"}
    new.restore(backup | {"games": [later | {"updatedAt": later["updatedAt"] + 1}]})
    assert stored_pars(new) == [length(ENDING)]


def test_a_par_found_in_one_tab_neither_forks_the_game_nor_is_lost_by_the_other(table):
    position = table.lay(ENDING).advance(ENDING, 1)
    other = table.another_tab().lay(ENDING)
    other.page.wait_for_function("() => parsAsked")
    table.release_pars().expect("par", str(length(ENDING)))
    assert table.comes_to_show(other.advance(position, 2))
    assert stored_pars(table) == [length(ENDING)]


def test_switching_deals_calls_a_par_off_and_never_shows_it_on_the_next(device):
    table = device(settings=SHOWN).lay(ENDING).play("JH-F")
    table.page.wait_for_function("() => parsAsked")
    table.open_number(1)
    expect(table.page.locator("#deal-name")).to_have_text("Reparto 1")
    par = length(deal("bakers-dozen", 1))
    expect(table.release_pars().page.locator("#par")).to_have_text(f"par {par}", timeout=60_000)
    assert ["par" in game for game in table.stored() if game["start"] != 1] == [False]


def test_a_worker_that_fails_leaves_the_par_for_later(device):
    table = device(finds_pars=True)
    table.page.add_init_script(FAIL_PARS)
    table.lay(ENDING).press("finish")
    expect(table.page.locator("#victory-par")).to_have_text("")
    assert "par" not in table.stored()[0]
    table.page.evaluate("window.mended = true")
    expect(table.statistics().locator('[data-figure="in-par"]')).to_have_text("1 de 1")


def test_the_daily_result_and_its_shared_text_stand_against_par(device):
    table = device(permissions=["clipboard-read", "clipboard-write"])
    table.set_time(datetime(2026, 3, 10, 12, tzinfo=UTC), "Europe/Madrid")
    start = deal("bakers-dozen", daily_deal("bakers-dozen", date(2026, 3, 10)))
    table.open(daily="").play(*par_of(start).moves).reload().release_pars()
    standing = "Justo en el par"
    expect(table.daily().locator("#daily-par")).to_contain_text(standing, timeout=60_000)
    table.page.click("#daily-share")
    expect(table.page.locator("#daily-state")).to_contain_text("copiado")
    assert f"⭐ Par {length(start)} · justo en el par" in table.page.evaluate(
        "navigator.clipboard.readText()"
    )


def test_the_solution_from_the_start_is_pars(device):
    record = won_game("bakers-dozen")
    table = device(finds_pars=True).open(deal=record.deal)
    table.expect("par", str(length(record.start)))
    table.press("watch")
    table.page.click("#watch-toggle")
    table.page.evaluate("document.getElementById('watch-back').click()")
    expect(table.page.locator("#watch-text")).to_contain_text(f"Faltan {length(record.start)} ")
