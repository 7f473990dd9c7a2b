"""The routes of a player's copy. A device is known by a cookie, which no script can read."""

from __future__ import annotations

import secrets
from collections.abc import Awaitable, Callable
from datetime import datetime
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from docena.server.api.bodies import ChangesBody, DeviceBody, JoinBody, read_body
from docena.server.api.errors import UNCACHED, ApiError
from docena.server.api.rates import RateLimit
from docena.server.options import Options
from docena.server.storage import copies, devices
from docena.server.storage.database import Database

# Requests, and in how many seconds, from one address.
RATES = {"any": (1200, 60), "starts": (30, 3600), "guesses": (10, 600), "unlinks": (30, 600)}
GUESSES_BY_ALL = (1000, 600)
"""From all addresses together, since one guesser can have many."""

_REFUSALS: dict[type[Exception], tuple[int, str, str]] = {
    copies.NoCopyError: (404, "no-copy", "This device is not linked to a copy."),
    copies.FullCopyError: (413, "copy-full", f"A copy holds at most {copies.LARGEST_COPY} bytes."),
    devices.WrongCodeError: (404, "wrong-code", "That code is mistyped, used or too old."),
}

_Handler = Callable[[Request, str], Awaitable[Response]]
"""Takes the request and the secret in its cookie."""


class CopyRoutes:
    def __init__(self, database: Database, options: Options, now: Callable[[], datetime]) -> None:
        self._database = database
        self._now = now
        self._base_url = urlsplit(options.base_url)
        self._limits = {
            name: RateLimit(count * options.rate_factor, seconds)
            for name, (count, seconds) in RATES.items()
        }
        self._all_guesses = RateLimit(*GUESSES_BY_ALL, is_shared=True)
        self.routes = [
            self._route("/v1/copy", GET=self._show, PUT=self._start, DELETE=self._unlink),
            self._route("/v1/copy/changes", POST=self._exchange),
            self._route("/v1/copy/code", POST=self._give_code),
            self._route("/v1/copy/devices", POST=self._join),
            self._route("/v1/copy/devices/{device}", DELETE=self._unlink),
        ]

    def _route(self, path: str, **handlers: _Handler) -> Route:
        async def respond(request: Request) -> Response:
            self._limits["any"].admit(request)
            self._refuse_other_origins(request)
            handler = handlers["GET" if request.method == "HEAD" else request.method]
            try:
                return await handler(request, request.cookies.get(self._cookie(request), ""))
            except tuple(_REFUSALS) as error:
                raise ApiError(*_REFUSALS[type(error)]) from None

        return Route(path, respond, methods=list(handlers))

    async def _show(self, request: Request, secret: str) -> Response:
        linked = await self._linked(secret)
        listed = [{**one._asdict(), "since": one.since.isoformat()} for one in linked]
        return self._answer(request, {"devices": listed}, secret if linked else "")

    async def _start(self, request: Request, secret: str) -> Response:
        name = (await read_body(request, DeviceBody)).name
        if not await self._linked(secret):
            self._limits["starts"].admit(request)
            secret = secrets.token_urlsafe()
            await self._database.call(devices.start_copy, self._database, secret, name, self._now())
        return await self._show(request, secret)

    async def _exchange(self, request: Request, secret: str) -> Response:
        body, database = await read_body(request, ChangesBody), self._database
        if body.cursor is None:
            await database.call(copies.add, database, secret, body.changes, self._now())
            return Response(None, 204, UNCACHED)
        sent = (secret, body.cursor, body.changes, self._now())
        news = await database.call(copies.exchange, database, *sent)
        return self._answer(request, news._asdict(), secret)

    async def _give_code(self, request: Request, secret: str) -> Response:
        await read_body(request, DeviceBody)
        code = await self._database.call(devices.give_code, self._database, secret, self._now())
        answer = {"code": code, "seconds": devices.CODE_LIFE.seconds}
        return self._answer(request, answer, secret)

    async def _join(self, request: Request, secret: str) -> Response:
        body = await read_body(request, JoinBody)
        self._limits["guesses"].admit(request)
        self._all_guesses.admit(request)
        # Only a secret that we made is ever stored.
        secret = secret if await self._linked(secret) else secrets.token_urlsafe()
        joining = (secret, body.code, body.name, self._now())
        await self._database.call(devices.join, self._database, *joining)
        return await self._show(request, secret)

    async def _unlink(self, request: Request, secret: str) -> Response:
        self._limits["unlinks"].admit(request)
        named = request.path_params.get("device")
        leaving = [one.id for one in await self._linked(secret) if named in (None, one.id)]
        if leaving:
            await self._database.call(devices.unlink, self._database, secret, leaving, self._now())
        return await self._show(request, secret)

    async def _linked(self, secret: str) -> list[devices.Device]:
        if not secret:
            return []
        return await self._database.call(devices.list_devices, self._database, secret)

    def _answer(self, request: Request, body: object, secret: str) -> Response:
        """Renews the cookie, or with no secret removes it."""
        response, name = JSONResponse(body, headers=UNCACHED), self._cookie(request)
        if secret or (request.method == "DELETE" and name in request.cookies):
            life = int(devices.KEPT_UNUSED.total_seconds()) if secret else 0
            secure = name.startswith("__Host-")
            response.set_cookie(name, secret, life, secure=secure, httponly=True, samesite="strict")
        return response

    def _cookie(self, request: Request) -> str:
        """The prefix keeps a page on a neighbouring domain from planting a cookie of its own."""
        # A site with a public address may still be reached over plain http, on its own port.
        is_secure = request.url.scheme == "https" or (
            self._base_url.scheme == "https" and request.url.netloc == self._base_url.netloc
        )
        return "__Host-docena-copy" if is_secure else "docena-copy"

    def _refuse_other_origins(self, request: Request) -> None:
        """SameSite still sends the cookie from another port, or from a neighbouring domain."""
        site = request.headers.get("sec-fetch-site")
        # Plain http has only `Origin`, which names no host if the browser withholds it.
        origin = request.headers.get("origin", "").partition("://")[2]
        is_ours = origin in ("", request.url.netloc, self._base_url.netloc)
        if site in ("same-site", "cross-site") or not (site or is_ours):
            raise ApiError(403, "other-origin", "Only this site's own pages can use a copy.")
