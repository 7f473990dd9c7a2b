"""What players send: real wins of the daily deal, and messages."""

from datetime import UTC, date, datetime
from functools import cache

from docena.analysis import daily_deal
from docena.engine import solve
from docena.rules import deal

NOW = datetime(2026, 12, 1, 9, 59, 59, tzinfo=UTC)
DAY = date(2026, 12, 1)
STANDINGS = f"/api/v1/leaderboard/bakers-dozen/{DAY}"
MESSAGES = "/api/v1/messages"


def bearer(player):
    return {"authorization": f"Bearer {0xABCDEF << 100 | player:032x}"}


@cache
def win(game="bakers-dozen", day=DAY):
    return tuple(map(str, solve(deal(game, daily_deal(game, day)), timeout=60).moves))


@cache
def longer_win(detours):
    """The same win, with one card moved back and forth `detours` times on the way."""
    moves, position = win(), deal("bakers-dozen", daily_deal("bakers-dozen", DAY))
    for index, move in enumerate(moves):
        for out in position.moves():
            after = position.play(out)
            for back in after.moves():
                if after.play(back) == position:
                    return (*moves[:index], *[str(out), str(back)] * detours, *moves[index:])
        position = position.play(move)
    raise AssertionError("no move of this game can be taken back")


def result(**changes):
    return {"nickname": "Lola", "moves": win(), "seconds": 300, "assisted": False} | changes


def put(api, player=1, path=STANDINGS, **changes):
    return api("PUT", path, headers=bearer(player), json=result(**changes))


def message(**changes):
    fields = {"id": "0123456789abcdef", "text": "¡Hola!", "reply_to": "", "language": "es"}
    return fields | {"game": ""} | changes


def refusal(answer):
    """The status and code of an error, having checked its shape."""
    body = answer.json()
    assert set(body) == {"error", "detail"}
    assert body["detail"].endswith(".")
    return answer.status_code, body["error"]
