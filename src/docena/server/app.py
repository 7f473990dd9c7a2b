"""The whole server as one ASGI app."""

from __future__ import annotations

from collections.abc import Sequence
from ipaddress import ip_network
from pathlib import Path
from typing import Any, cast

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from docena.server.files import Files
from docena.site.contents import Site


def create_app(
    site: Site,
    asset_folder: Path,
    api: ASGIApp | None = None,
    *,
    readiness: ASGIApp | None = None,
    base_url: str = "",
    proxies: Sequence[str] = (),
) -> ASGIApp:
    """`proxies` are the addresses and networks whose `X-Forwarded-*` headers are believed."""
    files = Files(site, asset_folder, base_url)
    guards = _security_headers(site.content_security_policy)

    def handler_of(path: str) -> ASGIApp:
        if api and path.startswith("/api/"):
            return api
        return readiness if readiness and path == "/readyz" else files

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *guards]
            await send(message)

        if scope["type"] == "http":
            await handler_of(scope["path"])(scope, receive, send_guarded)

    if not proxies:
        return app
    # Uvicorn and Starlette describe the same ASGI messages with different types.
    return cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), _in_both_families(proxies)))


def _in_both_families(proxies: Sequence[str]) -> list[str]:
    """A server that listens on `::` sees an IPv4 proxy as `::ffff:a.b.c.d`."""
    old = [network for network in map(ip_network, proxies) if network.version == 4]
    return [*proxies, *(f"::ffff:{one.network_address}/{96 + one.prefixlen}" for one in old)]


def _security_headers(policy: str) -> list[tuple[bytes, bytes]]:
    headers = {
        # A page cannot forbid framing from its own <meta>, so that part is added here.
        "content-security-policy": f"{policy}; frame-ancestors 'none'",
        "cross-origin-resource-policy": "same-origin",
        "permissions-policy": "camera=(), geolocation=(), microphone=()",
        "referrer-policy": "no-referrer",
        "x-content-type-options": "nosniff",
    }
    return [(name.encode(), value.encode()) for name, value in headers.items()]
