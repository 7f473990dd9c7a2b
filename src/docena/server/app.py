"""The whole server as one ASGI app."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from ipaddress import ip_network
from typing import Any, cast

import anyio
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from docena.locales import catalogue
from docena.server.api.errors import UNCACHED
from docena.server.api.routes import create_api
from docena.server.files import Files
from docena.server.mail.sender import Sender
from docena.server.options import Options
from docena.server.storage.database import Database
from docena.server.storage.devices import delete_unused
from docena.server.storage.errors import UnavailableError
from docena.site.contents import Site

SECONDS_TO_BE_READY = 0.8  # Probes commonly give up after one second.
SECONDS_BETWEEN_TIDYINGS = 600


def create_app(site: Site, database: Database, options: Options) -> ASGIApp:
    async def health(_request: Request) -> Response:
        return PlainTextResponse("ok\n", headers=UNCACHED)

    async def readiness(request: Request) -> Response:
        with suppress(UnavailableError), anyio.move_on_after(SECONDS_TO_BE_READY):
            await database.call(database.check)
            return await health(request)
        return PlainTextResponse("unavailable\n", 503, UNCACHED)

    @asynccontextmanager
    async def in_background(_app: Starlette) -> AsyncIterator[None]:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_delete_unused_copies, database)
            if options.mail:
                say = catalogue(options.language)
                tasks.start_soon(Sender(database, options.mail, say, options.inbox_url).run)
            yield
            tasks.cancel_scope.cancel()

    routes = [
        Route("/healthz", health),
        Route("/readyz", readiness),
        Mount("/api", create_api(database, options)),
        Route("/{path:path}", Files(site, options.base_url).respond),
    ]
    app = _with_security_headers(Starlette(routes=routes, lifespan=in_background), site)
    # Uvicorn and Starlette describe the same ASGI messages with different types.
    return cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), _in_both_families(options.proxies)))


async def _delete_unused_copies(database: Database) -> None:
    """Also while copies are turned off: the privacy page said how long they would be kept."""
    while True:
        await anyio.sleep(SECONDS_BETWEEN_TIDYINGS)
        with suppress(UnavailableError):
            await database.call(delete_unused, database, datetime.now(UTC))


def _in_both_families(proxies: Sequence[str]) -> list[str]:
    """A server that listens on `::` sees an IPv4 proxy as `::ffff:a.b.c.d`."""
    ipv4 = [network for network in map(ip_network, proxies) if network.version == 4]
    return [*proxies, *(f"::ffff:{one.network_address}/{96 + one.prefixlen}" for one in ipv4)]


def _with_security_headers(app: ASGIApp, site: Site) -> ASGIApp:
    headers = {
        # A page cannot forbid framing from its own <meta>, so that part is added here.
        "content-security-policy": f"{site.content_security_policy}; frame-ancestors 'none'",
        "cross-origin-resource-policy": "same-origin",
        "permissions-policy": "camera=(), geolocation=(), microphone=()",
        "referrer-policy": "no-referrer",
        "x-content-type-options": "nosniff",
    }
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *encoded]
            await send(message)

        await app(scope, receive, send_guarded)

    return guarded
