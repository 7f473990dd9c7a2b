"""Takes a port, and runs an app on it."""

from __future__ import annotations

import os
import socket

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

SECONDS_TO_FINISH = 5
# Room for a link with the longest game, which takes 30 kB.
LARGEST_HEAD = 64 * 1024


class _BoundedProtocol(HttpToolsProtocol):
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
        app,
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
