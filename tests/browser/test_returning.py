"""Statistics, backups, the daily deal, the leaderboard and contact."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from docena.analysis import daily_deal
from docena.rules import deal
from tests.cli.running import docena
from tests.examples import DATA, ENDING, win_from, won_game

BACKUP = json.loads((DATA / "backup-1.json").read_text())


def win_daily(table):
    table.open_daily()
    expect(table.page.locator("#deal-name")).to_contain_text("Desafío")
    day = date.fromisoformat(table.page.url.rpartition("=")[2])
    moves = win_from(deal("bakers-dozen", daily_deal("bakers-dozen", day)))
    table.play(*moves)
    table.page.get_by_role("button", name="Clasificación").click()
    return moves


def test_the_history_reviews_and_replays_a_game(table):
    table.lay(ENDING).press("finish")
    table.dialog("statistics").get_by_role("link", name="Repasar").click()
    expect(table.page.locator("#review-text")).to_contain_text("Ganada en 13 jugadas")
    table.dialog("statistics").get_by_role("link", name="Repetir").click()
    table.expect("status", "playing")
    assert table.shows(ENDING)


@pytest.mark.quick
def test_progress_moves_to_a_new_phone_and_restoring_twice_changes_nothing(device):
    old, new = device(settings={"felt": "wine"}), device()
    old.lay(ENDING).press("finish")
    old.press("new")
    old.advance(deal("bakers-dozen", old.deal_number()), 1)
    backup = old.back_up()

    new.lay(ENDING).press("finish")
    assert "2 partidas" in new.open().restore(backup)
    assert new.slots() == old.slots()
    expect(new.page.locator("html")).to_have_attribute("data-felt", "wine")
    assert new.figures("won") == (2,)
    before = [game | {"ms": 0} for game in new.stored()]
    assert "Ya tenías" in new.restore(json.dumps(backup).encode("utf-16"))
    assert [game | {"ms": 0} for game in new.stored()] == before


def test_a_wrong_damaged_or_newer_backup_is_refused_with_the_reason(table):
    table.lay(ENDING).press("finish")
    assert table.figures("won") == (1,)
    before = table.stored()
    illegal = [BACKUP["games"][0], BACKUP["games"][1] | {"moves": "KH-F", "cursor": 1}]
    for content, reason in [
        ("\x89PNG", "no es una copia de Docena"),
        (json.dumps(BACKUP)[:-40], "dañada o incompleta"),
        ("[1, 2]", "no es una copia de Docena"),
        (json.dumps(BACKUP | {"version": 2}), "versión más reciente"),
        (json.dumps(BACKUP | {"games": illegal}), "La partida 2 de la copia está dañada"),
    ]:
        assert reason in table.restore(content.encode())
        assert table.stored() == before


def test_the_chart_follows_the_win_rate(table):
    won = next(game for game in BACKUP["games"] if "win" in game)
    lost = {key: value for key, value in won.items() if key != "win"}
    games = [lost | {"id": f"l{n}", "leftAt": 1000 + n} for n in range(5)]
    games += [won | {"id": f"w{n}"} for n in range(10)]
    table.open(won["game"], "en").restore(BACKUP | {"games": games})
    table.statistics()
    expect(table.page.locator('[data-figure="rate"]')).to_have_text("67%")
    table.page.get_by_role("radio", name="Your progress").check()
    expect(table.page.locator('[data-chart="wins"] li')).to_have_text(["0%", "100%", "100%"])


def test_the_daily_dialog_turns_over_at_the_players_midnight(device):
    zone, midnight, day = "Europe/Madrid", datetime(2027, 3, 28, 22, tzinfo=UTC), date(2027, 3, 29)
    table = device(timezone_id=zone)
    table.page.route("**/api/**", lambda route: route.fulfill(json={"total": 0, "entries": []}))
    table.page.clock.install(time=midnight - timedelta(minutes=10))
    yesterday = day - timedelta(days=1)
    table.open("klondike", daily="")
    assert table.shows(deal("klondike", daily_deal("klondike", yesterday)))
    play = table.dialog("daily").locator("#daily-play")
    expect(play).to_have_attribute("href", f"?daily={yesterday}")
    table.page.clock.fast_forward(11 * 60_000)
    expect(play).to_have_attribute("href", f"?daily={day}")
    play.click()
    table.page.wait_for_url(f"**daily={day}")
    assert table.shows(deal("klondike", daily_deal("klondike", day)))


@pytest.mark.quick
def test_a_daily_win_is_shared_ranked_and_withdrawn(device):
    table = device(permissions=["clipboard-read", "clipboard-write"]).open()
    page = table.page
    moves = win_daily(table)
    page.get_by_role("button", name="Calendario").click()
    expect(page.locator("#daily-streak")).to_contain_text("Racha: 1 día")
    expect(page.locator("#calendar .won")).to_have_count(1)
    page.click("#daily-share")
    expect(page.locator("#daily-state")).to_contain_text("copiado")
    assert f"{len(moves)} jugadas" in page.evaluate("navigator.clipboard.readText()")

    page.fill("#leaderboard-nickname", "<b>Ana</b>")
    page.get_by_role("button", name="Publicar").click()
    rows = page.locator("#leaderboard-rows tr")
    expect(rows).to_contain_text([f"<b>Ana</b>{len(moves)}"])
    table.reload().dialog("daily").locator("#leaderboard-leave").click()
    expect(page.locator("#leaderboard-state")).to_contain_text("no hay resultados")


def test_a_message_written_offline_reaches_the_inbox_with_its_game(device, database):
    table = device(ignore="ERR_INTERNET_DISCONNECTED")
    page = table.open(deal=1).page
    move = won_game("bakers-dozen").moves[0]
    table.drag(move)
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    dialog = table.dialog("contact")
    dialog.get_by_label("algo raro").fill("El rey me mira raro")
    dialog.get_by_label("esta partida").check()
    dialog.get_by_role("button", name="Enviar").click()
    expect(dialog).to_contain_text("Guardamos tu mensaje")
    with page.expect_response("**/api/v1/messages"):
        page.context.set_offline(False)
    inbox = docena("inbox", "--database", database).out
    assert inbox.count("El rey me mira raro") == 1
    assert f"/es/bakers-dozen?deal=1&moves={move}" in inbox
