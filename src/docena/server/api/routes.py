"""The routes, and what each does."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import UTC, date, datetime

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from docena.locales import catalogue
from docena.server.api.bodies import MessageBody, ReportBody, ResultBody, read_body
from docena.server.api.contests import check_win, find_contest, newest_day
from docena.server.api.copies import CopyRoutes
from docena.server.api.errors import UNCACHED, ApiError, answer_error
from docena.server.api.pars import known_par
from docena.server.api.rates import RateLimit
from docena.server.api.screening import Screen
from docena.server.options import Options
from docena.server.storage.database import Database
from docena.server.storage.errors import UnavailableError
from docena.server.storage.inbox import REPORTER, Inbox, Message
from docena.server.storage.leaderboard import Contest, Entry, Leaderboard, Result, Standings

LEADERS = 20
# Requests, and in how many seconds, from one address.
RATES = {
    "messages": (20, 3600),
    "reports": (10, 3600),
    "entries": (60, 3600),
    "changes": (60, 60),
    "reads": (600, 60),
}


def create_api(
    database: Database, options: Options, now: Callable[[], datetime] = lambda: datetime.now(UTC)
) -> Starlette:
    handlers = _Handlers(database, options, now)
    day = "/v1/leaderboard/{game}/{day}"
    errors = (ApiError, HTTPException, UnavailableError, Exception)
    api = Starlette(
        routes=[
            Route("/v1/messages", handlers.add_message, methods=["POST"]),
            # One route for all three, so that a 405 names them all in `Allow`.
            Route(day, handlers.use_leaderboard, methods=["GET", "PUT", "DELETE"]),
            Route(f"{day}/reports", handlers.report, methods=["POST"]),
            *(CopyRoutes(database, options, now).routes if options.keeps_copies else []),
        ],
        exception_handlers=dict.fromkeys(errors, answer_error),
    )
    api.router.redirect_slashes = False
    return api


class _Handlers:
    def __init__(self, database: Database, options: Options, now: Callable[[], datetime]) -> None:
        self._call = database.call
        self._now = now
        self._say = catalogue(options.language)
        self._inbox = Inbox(database, options.inbox_url, queues_mail=bool(options.mail))
        self._leaderboard = Leaderboard(database)
        self._screen = Screen(options.blocked_words)
        self._limits = {
            name: RateLimit(count * options.rate_factor, seconds)
            for name, (count, seconds) in RATES.items()
        }

    async def add_message(self, request: Request) -> Response:
        self._limits["messages"].admit(request)
        body = await read_body(request, MessageBody)
        message = Message(body.text, body.reply_to, body.language, body.replay_link())
        await self._call(self._inbox.add, body.id, message, self._now())
        return JSONResponse({"id": body.id}, 201, UNCACHED)

    async def use_leaderboard(self, request: Request) -> Response:
        changes = {"PUT": self._enter, "DELETE": self._withdraw}
        self._limits["changes" if request.method in changes else "reads"].admit(request)
        return await changes.get(request.method, self._read)(request)

    async def report(self, request: Request) -> Response:
        self._limits["reports"].admit(request)
        contest = find_contest(request, self._now())
        entry = (await read_body(request, ReportBody)).entry
        nickname = await self._call(self._leaderboard.nickname, contest, entry)
        if nickname is None:
            raise ApiError(404, "unknown-entry", "This leaderboard has no such entry.")
        blanks = {"game": self._say(f"game.{contest.game}"), "date": contest.day, "id": entry}
        text = self._say("inbox.report", nickname=nickname, **blanks)
        # The same words from the same sender are stored once.
        message = Message(text, reply_to="", language=self._say.language, game="")
        await self._call(self._inbox.add, REPORTER, message, self._now())
        return JSONResponse({"entry": entry}, 201, UNCACHED)

    async def _read(self, request: Request) -> Response:
        contest = find_contest(request, self._now())
        secret = "" if _offered_secret(request) is None else _secret(request)
        standings = await self._call(self._leaderboard.standings, contest, secret, LEADERS)
        return self._show(contest, standings)

    async def _enter(self, request: Request) -> Response:
        contest, secret = find_contest(request, self._now()), _secret(request)
        body = await read_body(request, ResultBody)
        self._screen.check(body.nickname)
        check_win(contest, body.moves)
        result = Result(body.nickname, len(body.moves), body.seconds, body.assisted)
        # Past this limit, a player can still change an entry.
        too_many = self._limits["entries"].refusal(request)

        def write() -> tuple[bool, Standings]:
            leaderboard = self._leaderboard
            is_new = leaderboard.submit(contest, secret, result, self._now(), may_add=not too_many)
            return is_new, leaderboard.standings(contest, secret, LEADERS)

        is_new, standings = await self._call(write)
        if is_new:
            self._limits["entries"].count(request)
        if not standings.mine or standings.mine.result.nickname != result.nickname:
            await self._refuse_if_banned(contest, secret, result.nickname)
        if too_many and not standings.mine:
            raise too_many
        return self._show(contest, standings)

    async def _refuse_if_banned(self, contest: Contest, secret: str, nickname: str) -> None:
        ban = await self._call(self._leaderboard.ban, contest, secret, nickname)
        if ban.of_player:
            raise ApiError(403, "entry-removed", "The site's owner removed this entry.")
        if ban.of_nickname:
            detail = "The site's owner removed this nickname from this leaderboard."
            raise ApiError(422, "blocked-nickname", detail)

    async def _withdraw(self, request: Request) -> Response:
        # A database may hold entries from before the first daily deal.
        contest, secret = find_contest(request, self._now(), earliest=date.min), _secret(request)
        await self._call(self._leaderboard.withdraw, contest, secret, self._now())
        return Response(None, 204, UNCACHED)

    def _show(self, contest: Contest, standings: Standings) -> Response:
        body = {
            "total": standings.total,
            "unaided": standings.unaided,
            "par": known_par(contest, newest_day(self._now())),
            "entries": list(map(_public, standings.entries)),
            "mine": standings.mine and _public(standings.mine),
        }
        return JSONResponse(body, headers=UNCACHED)


def _public(entry: Entry) -> dict[str, object]:
    return {"id": entry.id, "rank": entry.rank, **entry.result._asdict(), "mine": entry.is_mine}


def _offered_secret(request: Request) -> str | None:
    # A site behind a password gets the proxy's own scheme in this header.
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return request.headers.get("docena-secret", token if scheme.lower() == "bearer" else None)


def _secret(request: Request) -> str:
    if found := re.fullmatch("[0-9a-f]{32}", (_offered_secret(request) or "").strip().lower()):
        return found[0]
    detail = "Send the player's 32 hexadecimal digits as Docena-Secret or Authorization: Bearer."
    raise ApiError(401, "bad-secret", detail, {"www-authenticate": "Bearer"})
