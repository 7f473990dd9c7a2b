"""Takes a port, and runs an app on it."""

from __future__ import annotations

import socket

import uvicorn
from starlette.types import ASGIApp

SECONDS_TO_FINISH = 5
# Room for a link with the longest game, which takes 30 kB.
LARGEST_HEAD = 64 * 1024


def listen(host: str, port: int) -> socket.socket:
    """Exactly this port, or `OSError`: a browser keeps its saved games under the port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    address = socket.getaddrinfo(host, port, family)[0][4]
    listener = socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    # Connections inherit this. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: ASGIApp, listener: socket.socket, *, access_log: bool = False) -> None:
    """Serve until interrupted, then finish the requests under way."""
    config = uvicorn.Config(
        app,
        http="h11",  # The other parser takes headers of any size.
        h11_max_incomplete_event_size=LARGEST_HEAD,
        ws="none",
        proxy_headers=False,  # The app decides whom to believe.
        server_header=False,
        access_log=access_log,
        log_level="info" if access_log else "error",
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )
    uvicorn.Server(config).run([listener])
