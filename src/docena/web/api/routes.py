"""The routes. Each checks the rate first and touches the database last."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import lru_cache

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from docena.rules import deal
from docena.storage import Database, Entry, Inbox, Leaderboard, Message, Result, Standings
from docena.web.api.bodies import MessageBody, ResultBody, read_body
from docena.web.api.errors import UNCACHED, ApiError, answer_error
from docena.web.api.judging import count_winning_moves, find_contest
from docena.web.api.outages import Gate
from docena.web.api.rates import RateLimit

LEADERS = 20
# Requests, and in how many seconds, from one address.
RATES = {"messages": (20, 3600), "changes": (60, 60), "reads": (600, 60)}

_BEARER = re.compile(r"bearer +([0-9a-f]{32})")
_deal = lru_cache(maxsize=64)(deal)


def create_api(
    database: Database,
    daily_deal: Callable[[str, date], int],
    *,
    rate_factor: int = 1,
    now: Callable[[], datetime] = lambda: datetime.now(UTC),
) -> Starlette:
    """`daily_deal` gives a game's deal number for a date. `rate_factor` multiplies `RATES`."""
    inbox, leaderboard, gate = Inbox(database), Leaderboard(database), Gate()
    limits = {
        name: RateLimit(count * rate_factor, seconds) for name, (count, seconds) in RATES.items()
    }

    async def post_message(request: Request) -> Response:
        _admit(request, limits["messages"])
        body = await read_body(request, MessageBody)
        message = Message(body.text, body.reply_to, body.language, body.replay_link())
        await gate.call(lambda: inbox.add(body.id, message, now()))
        return JSONResponse({"id": body.id}, 201, UNCACHED)

    async def get_standings(request: Request, game: str, day: str) -> Response:
        _admit(request, limits["reads"])
        contest = find_contest(game, day, now())
        # A site behind a password gets the proxy's own scheme in this header.
        is_player = request.headers.get("authorization", "").lower().startswith("bearer")
        secret = _secret(request) if is_player else ""
        return _show(await gate.call(lambda: leaderboard.standings(contest, secret, LEADERS)))

    async def put_result(request: Request, game: str, day: str) -> Response:
        _admit(request, limits["changes"])
        contest, secret = find_contest(game, day, now()), _secret(request)
        body = await read_body(request, ResultBody)
        moves = count_winning_moves(_deal(game, daily_deal(*contest)), body.moves)
        result = Result(body.nickname, moves, body.seconds, body.assisted)

        def submit() -> Standings:
            leaderboard.submit(contest, secret, result, now())
            return leaderboard.standings(contest, secret, LEADERS)

        return _show(await gate.call(submit))

    async def delete_result(request: Request, game: str, day: str) -> Response:
        _admit(request, limits["changes"])
        contest, secret = find_contest(game, day, now()), _secret(request)
        await gate.call(lambda: leaderboard.withdraw(contest, secret))
        return Response(None, 204, UNCACHED)

    handlers = {"GET": get_standings, "HEAD": get_standings}
    handlers |= {"PUT": put_result, "DELETE": delete_result}

    # One route for all of them, so that a 405 names them all in `Allow`.
    async def use_leaderboard(request: Request) -> Response:
        return await handlers[request.method](request, **request.path_params)

    api = Starlette(
        routes=[
            Route("/api/v1/messages", post_message, methods=["POST"]),
            Route("/api/v1/leaderboard/{game}/{day}", use_leaderboard, methods=list(handlers)),
        ],
        exception_handlers=dict.fromkeys((ApiError, HTTPException, Exception), answer_error),
    )
    api.router.redirect_slashes = False
    return api


def _admit(request: Request, limit: RateLimit) -> None:
    if wait := limit.take(request.client.host if request.client else ""):
        detail = f"The limit is {limit.count} such requests in {limit.seconds} seconds."
        raise ApiError(429, "too-many-requests", detail, {"retry-after": str(wait)})


def _secret(request: Request) -> str:
    if found := _BEARER.fullmatch(request.headers.get("authorization", "").lower()):
        return found[1]
    detail = "Send Authorization: Bearer and the player's secret, 32 hexadecimal digits."
    raise ApiError(401, "bad-secret", detail, {"www-authenticate": "Bearer"})


def _show(standings: Standings) -> Response:
    def public(entry: Entry) -> dict[str, object]:
        return {"rank": entry.rank, **entry.result._asdict(), "mine": entry.is_mine}

    body = {
        "total": standings.total,
        "entries": [public(entry) for entry in standings.entries],
        "mine": public(standings.mine) if standings.mine else None,
    }
    return JSONResponse(body, headers=UNCACHED)
