"""Calls the database off the event loop, and answers at once while it is down."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from typing import TypeVar

import anyio

from docena.server.api.errors import ApiError
from docena.server.api.threads import DaemonThreads
from docena.server.storage import CONNECTIONS, UnavailableError

SECONDS_TO_ANSWER = 8.0
SECONDS_BETWEEN_TRIES = 1.0
RETRY_AFTER = 5

Value = TypeVar("Value")
_log = logging.getLogger("docena")


class Gate:
    """Only the event loop touches its state, so it needs no lock."""

    def __init__(self) -> None:
        self._threads = DaemonThreads(CONNECTIONS)
        self._closed_until = 0.0
        self._failure = ""

    async def call(self, work: Callable[[], Value]) -> Value:
        if time.monotonic() < self._closed_until:
            raise _unavailable()
        try:
            # A frozen database never answers, so the thread is left behind. If its write lands
            # later, the client's resend is harmless.
            with anyio.fail_after(SECONDS_TO_ANSWER):
                value = await self._threads.run(work)
        except (UnavailableError, TimeoutError) as error:
            self._closed_until = time.monotonic() + SECONDS_BETWEEN_TRIES
            self._report(str(error) or "it does not answer")
            raise _unavailable() from None
        self._report("")
        return value

    def _report(self, failure: str) -> None:
        """One line for each change, however many requests meet it."""
        if failure and failure != self._failure:
            _log.warning("The database is unavailable: %s", failure)
        elif self._failure and not failure:
            _log.warning("The database is back.")
        self._failure = failure


def _unavailable() -> ApiError:
    detail = "The database is unavailable. Send the same request again later."
    return ApiError(503, "unavailable", detail, {"retry-after": str(RETRY_AFTER)})
