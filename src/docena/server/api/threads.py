"""Threads for work that may never return, such as a call to a frozen database."""

from __future__ import annotations

import asyncio
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

Value = TypeVar("Value")


class DaemonThreads:
    """Python waits for asyncio's and AnyIO's threads before it exits, but not for these."""

    def __init__(self, most: int) -> None:
        self._unstarted = most
        self._idle = 0
        self._turn = threading.Condition()
        self._waiting: OrderedDict[Future[Any], Callable[[], Any]] = OrderedDict()

    async def run(self, work: Callable[[], Value]) -> Value:
        """If this is cancelled, work that has begun is left behind, and the rest never begins."""
        outcome: Future[Value] = Future()
        with self._turn:
            self._waiting[outcome] = work
            if self._unstarted and len(self._waiting) > self._idle:
                self._unstarted -= 1
                threading.Thread(target=self._work, daemon=True).start()
            self._turn.notify()
        try:
            return await asyncio.wrap_future(outcome)
        finally:
            with self._turn:  # If every thread is stuck, none of them will take it out.
                self._waiting.pop(outcome, None)

    def _work(self) -> None:
        while True:
            with self._turn:
                self._idle += 1
                self._turn.wait_for(lambda: self._waiting)
                self._idle -= 1
                outcome, work = self._waiting.popitem(last=False)
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(work())
                except Exception as error:
                    outcome.set_exception(error)
