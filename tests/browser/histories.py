"""Backups of players who have played for a while."""

from datetime import UTC, datetime, timedelta

from tests.browser.test_par import par_of
from tests.examples import ENDING, losses

FIRST_DAY = datetime(2026, 6, 1, 12, tzinfo=UTC)
GAME_MS = 300_000
LOSSES = [row for row, _, _ in losses() if row["game"] == "bakers-dozen"]


def joined(moves):
    return ".".join(map(str, moves))


def saved_game(number, start, moves, game="bakers-dozen"):
    """Game `number` is played on that day of the history."""
    at = int((FIRST_DAY + timedelta(days=number)).timestamp() * 1000)
    played = {"moves": joined(moves), "cursor": len(moves), "ms": GAME_MS}
    times = {"startedAt": at - GAME_MS, "updatedAt": at}
    fixed = {"version": 1, "assisted": False, "held": [], "revision": 0, "writer": ""}
    return fixed | played | times | {"id": f"{game}-{number}", "game": game, "start": start}


def lost(number, row):
    saved = saved_game(number, row["deal"], row["moves"], row["game"])
    return saved | {"leftAt": saved["updatedAt"]}


def won(number, over_par=0):
    """`over_par` is even: the jack of hearts comes back and goes home again."""
    par = ["JH-F", *par_of(ENDING.play("JH-F")).moves]
    moves = [par[0], *["JH-2", "JH-F"] * (over_par // 2), *par[1:]]
    saved = saved_game(number, str(ENDING), moves)
    win = {"at": saved["updatedAt"], "moves": saved["moves"], "ms": GAME_MS, "assisted": False}
    return saved | {"win": win, "par": {"moves": joined(par), "atLeast": len(par)}}


def backup_of(games, notes=None):
    return {"format": "docena-backup", "version": 1, "games": games, "notes": notes or {}} | {
        "settings": {},
        "damaged": [],
    }


def improving_player():
    """Six stretches of ten games, with more wins in each, and shorter ones."""
    # Their losing moves all use up a host.
    rows = [row for row in LOSSES if row["deal"] in (500001, 500003, 500004, 500009, 500020)]
    rows += [row for row in LOSSES if row["deal"] == 500010]
    wins, over_par = (2, 3, 4, 7, 8, 9), (20, 18, 14, 8, 6, 2)
    return backup_of(
        [
            won(n, over_par[n // 10]) if n % 10 < wins[n // 10] else lost(n, rows[n % len(rows)])
            for n in range(60)
        ]
    )
