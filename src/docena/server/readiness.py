"""`/readyz`: whether the database answers."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable

from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from docena.server.storage import UnavailableError

SECONDS_TO_ANSWER = 0.8  # Probes commonly give up after one second.
SECONDS_TO_REMEMBER = 1.0
_SECONDS_BETWEEN_LOOKS = 0.005


class Readiness:
    """However many ask, one `check` runs at a time. It raises `UnavailableError`, or hangs."""

    def __init__(self, check: Callable[[], object]) -> None:
        self._check = check
        self._is_checking = False
        self._is_ready = False
        self._deadline = 0.0
        self._stale_at = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in ("GET", "HEAD"):
            answer = PlainTextResponse("Method not allowed\n", 405, {"allow": "GET, HEAD"})
        else:
            text, status = ("ok\n", 200) if await self._ask() else ("unavailable\n", 503)
            answer = PlainTextResponse(text, status, {"cache-control": "no-store"})
        await answer(scope, receive, send)

    async def _ask(self) -> bool:
        if not self._is_checking and time.monotonic() >= self._stale_at:
            self._is_checking, self._is_ready = True, False
            self._deadline = time.monotonic() + SECONDS_TO_ANSWER
            # A daemon, so that a frozen database cannot keep the server from stopping.
            threading.Thread(target=self._run_check, daemon=True).start()
        while self._is_checking and time.monotonic() < self._deadline:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        return self._is_ready

    def _run_check(self) -> None:
        try:
            self._check()
            self._is_ready = True
        except UnavailableError:
            pass
        finally:
            self._stale_at = time.monotonic() + SECONDS_TO_REMEMBER
            self._is_checking = False
