"""The routes. Each checks the rate first and touches the database last."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime
from functools import lru_cache

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from docena.locales import DEFAULT_LANGUAGE, catalogue
from docena.rules import deal
from docena.server.api.bodies import MessageBody, ReportBody, ResultBody, read_body
from docena.server.api.entries import LEADERS, Entries
from docena.server.api.errors import UNCACHED, ApiError, answer_error
from docena.server.api.judging import find_contest, read_win
from docena.server.api.outages import Gate
from docena.server.api.rates import RateLimit
from docena.server.api.screening import Screen
from docena.server.api.searches import Searches
from docena.server.storage import Contest, Database, Entry, Inbox, Leaderboard, Message, Result
from docena.server.storage.leaderboard import Ranking

# Requests, and in how many seconds, from one address.
RATES = {"messages": (20, 3600), "reports": (10, 3600), "changes": (60, 60), "reads": (600, 60)}
ENTRIES_AN_ADDRESS = 5

_SECRET = re.compile(r"[0-9a-f]{32}")
_deal = lru_cache(maxsize=64)(deal)


def create_api(
    database: Database,
    daily_deal: Callable[[str, date], int],
    *,
    rate_factor: int = 1,
    now: Callable[[], datetime] = lambda: datetime.now(UTC),
    inbox: Inbox | None = None,
    blocked_words: Iterable[str] = (),
    owner_language: str = DEFAULT_LANGUAGE,
) -> Starlette:
    """`daily_deal` gives a game's deal number for a date. `rate_factor` multiplies the limits."""
    inbox, leaderboard, gate = inbox or Inbox(database), Leaderboard(database), Gate()
    entries = Entries(leaderboard, gate, ENTRIES_AN_ADDRESS * rate_factor, now)
    screen, searches = Screen(blocked_words), Searches(daily_deal, now)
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
        secret = "" if _offered_secret(request) is None else _secret(request)
        ranking = await gate.call(lambda: leaderboard.ranking(contest, secret, LEADERS))
        return _show(ranking, searches.par(contest))

    async def put_result(request: Request, game: str, day: str) -> Response:
        _admit(request, limits["changes"])
        contest, secret = find_contest(game, day, now()), _secret(request)
        body = await read_body(request, ResultBody)
        screen.check(body.nickname)
        win = read_win(_deal(game, daily_deal(*contest)), body.moves)
        assisted = body.assisted or await searches.is_solvers(contest, win)
        result = Result(body.nickname, len(win), body.seconds, assisted)
        ranking = await entries.enter(_address(request), contest, secret, result)
        return _show(ranking, searches.par(contest))

    async def delete_result(request: Request, game: str, day: str) -> Response:
        _admit(request, limits["changes"])
        # Release 1.0.0 took entries for any past date.
        contest, secret = find_contest(game, day, now(), earliest=date.min), _secret(request)
        await gate.call(lambda: leaderboard.withdraw(contest, secret))
        return Response(None, 204, UNCACHED)

    async def post_report(request: Request) -> Response:
        _admit(request, limits["reports"])
        contest = find_contest(request.path_params["game"], request.path_params["day"], now())
        entry_id = (await read_body(request, ReportBody)).entry
        nickname = await gate.call(lambda: leaderboard.nickname(contest, entry_id))
        if nickname is None:
            raise ApiError(404, "unknown-entry", "This leaderboard has no such entry.")
        # The same words from the same sender are stored once.
        report = _report(contest, entry_id, nickname, owner_language)
        await gate.call(lambda: inbox.add("report", report, now()))
        return JSONResponse({"entry": entry_id}, 201, UNCACHED)

    handlers = {"GET": get_standings, "HEAD": get_standings}
    handlers |= {"PUT": put_result, "DELETE": delete_result}

    # One route for all of them, so that a 405 names them all in `Allow`.
    async def use_leaderboard(request: Request) -> Response:
        return await handlers[request.method](request, **request.path_params)

    api = Starlette(
        routes=[
            Route("/api/v1/messages", post_message, methods=["POST"]),
            Route("/api/v1/leaderboard/{game}/{day}", use_leaderboard, methods=list(handlers)),
            Route("/api/v1/leaderboard/{game}/{day}/reports", post_report, methods=["POST"]),
        ],
        exception_handlers=dict.fromkeys((ApiError, HTTPException, Exception), answer_error),
    )
    api.router.redirect_slashes = False
    return api


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _admit(request: Request, limit: RateLimit) -> None:
    if wait := limit.take(_address(request)):
        detail = f"The limit is {limit.count} such requests in {limit.seconds} seconds."
        raise ApiError(429, "too-many-requests", detail, {"retry-after": str(wait)})


def _offered_secret(request: Request) -> str | None:
    # A site behind a password gets the proxy's own scheme in this header.
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return request.headers.get("docena-secret", token if scheme.lower() == "bearer" else None)


def _secret(request: Request) -> str:
    if found := _SECRET.fullmatch((_offered_secret(request) or "").strip().lower()):
        return found[0]
    detail = "Send the player's 32 hexadecimal digits as Docena-Secret or Authorization: Bearer."
    raise ApiError(401, "bad-secret", detail, {"www-authenticate": "Bearer"})


def _report(contest: Contest, entry_id: int, nickname: str, language: str) -> Message:
    say = catalogue(language)
    text = say(
        "cli.leaderboard.report",
        game=say(f"game.{contest.game}"),
        date=contest.day,
        nickname=nickname,
        command=f"docena leaderboard --remove {entry_id}",
    )
    return Message(text, reply_to="", language=language, game="")


def _show(ranking: Ranking, par: int | None) -> Response:
    def public(entry: Entry) -> dict[str, object]:
        return {"id": entry.id, "rank": entry.rank, **entry.result._asdict(), "mine": entry.is_mine}

    total, leaders, mine = ranking.standings
    body = {
        "total": total,
        "unaided": ranking.unaided,
        "par": par,
        "entries": list(map(public, leaders)),
        "mine": public(mine) if mine else None,
    }
    return JSONResponse(body, headers=UNCACHED)
