"""Takes a port, and runs an app on it."""

from __future__ import annotations

import asyncio
import os
import socket
from contextlib import suppress
from typing import Any

import httptools
import uvicorn
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

SECONDS_TO_FINISH = 5
# Room for a link with the longest game, which takes 30 kB.
LARGEST_HEAD = 64 * 1024


class _Parser(httptools.HttpRequestParser):
    """Keeps what follows the headers of an upgrade, where the parser stops."""

    unread = b""

    def feed_data(self, data: Any) -> None:
        try:
            super().feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            self.unread = bytes(data)[upgrade.args[0] :]


class _PlainProtocol(HttpToolsProtocol):
    """Declines `Upgrade` by reading the request again without it. Uvicorn would lose the body."""

    _plain_head = b""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_parser()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        while self._plain_head and not self.transport.is_closing():
            data, self._plain_head = self._plain_head + self._parser.unread, b""
            self._start_parser()
            super().data_received(data)

    def on_headers_complete(self) -> None:
        if not (self.parser.should_upgrade() and b"upgrade" in dict(self.headers)):
            super().on_headers_complete()
            return
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self._plain_head = b"\r\n".join([*lines, b"", b""])

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()

    def _start_parser(self) -> None:
        self.parser = self._parser = _Parser(self)
        # As in Uvicorn: a request that says "close" is answered, whatever follows it.
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)


class _BoundedProtocol(_PlainProtocol):
    """Uvicorn's quick parser would hold headers of any size in memory."""

    _held = 0

    def data_received(self, data: bytes) -> None:
        self._held += len(data)
        super().data_received(data)
        if self._held > LARGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"The address and headers exceed {LARGEST_HEAD} bytes.")

    def on_headers_complete(self) -> None:
        self._held = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)


def listen(host: str, port: int) -> socket.socket:
    """Exactly this port, or `OSError`: a browser keeps its saved games under the port."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    # "localhost" is both ::1 and 127.0.0.1, and every client tries the second.
    family, kind, protocol, _, address = min(found, key=lambda one: one[0] != socket.AF_INET)
    # Unless the protocol is named, asyncio leaves Nagle's algorithm on and answers wait 40 ms.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name != "nt":  # There it would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def run(app: ASGIApp, listener: socket.socket, *, access_log: bool = False) -> None:
    """Serve until interrupted, then finish the requests under way."""
    config = uvicorn.Config(
        _ending_politely(app),
        http=_BoundedProtocol,
        ws="none",
        lifespan="off",
        proxy_headers=False,  # The app decides whom to believe.
        server_header=False,
        access_log=access_log,
        log_level="info" if access_log else "warning",
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )
    uvicorn.Server(config).run([listener])


def _ending_politely(app: ASGIApp) -> ASGIApp:
    """Uvicorn cancels the requests that outlast its stop, and would log each as a crash."""
    body = {"error": "unavailable", "detail": "The server is stopping. Send the request again."}
    headers = {"retry-after": str(SECONDS_TO_FINISH), "cache-control": "no-store"}

    async def polite_app(scope: Scope, receive: Receive, send: Send) -> None:
        has_answered = False

        async def send_noting(message: Message) -> None:
            nonlocal has_answered
            has_answered = True
            await send(message)

        try:
            await app(scope, receive, send_noting)
        except asyncio.CancelledError:
            if not has_answered:
                with suppress(TimeoutError):
                    async with asyncio.timeout(1):  # The client may have stopped reading.
                        await JSONResponse(body, 503, headers)(scope, receive, send)

    return polite_app
