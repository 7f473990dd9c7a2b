"""Empties the queue of unmailed messages, on a thread that no request waits for."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from docena.server.mail.letters import Letters
from docena.server.mail.settings import Settings
from docena.server.mail.smtp import MailError, RefusedError, Send, connected
from docena.server.storage import Inbox, UnavailableError
from docena.server.storage.inbox import Unmailed

SECONDS_BETWEEN_LOOKS = 1.0
MOST_SECONDS_BETWEEN_TRIES = 300.0
SECONDS_TO_FINISH = 1.0
# Longer than a send can take. If its server dies meanwhile, a message is free again after this.
CLAIM = timedelta(minutes=10)
SHORTEST_DELAY, LONGEST_DELAY = timedelta(seconds=5), timedelta(hours=1)

_log = logging.getLogger("docena")


class Courier:
    def __init__(
        self,
        inbox: Inbox,
        settings: Settings,
        letters: Letters,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self._inbox = inbox
        self._settings = settings
        self._letters = letters
        self._now = now
        self._stopping = threading.Event()
        self._sending = threading.Lock()
        self._unmarked: int | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        threading.Thread(target=self._run, name="mail", daemon=True).start()
        try:
            yield
        finally:
            self._stopping.set()
            # A mail that is on its way gets a moment to be marked, or it would be sent again.
            self._sending.acquire(timeout=SECONDS_TO_FINISH)

    def deliver(self) -> None:
        """Send all that is due. Raises `MailError` or `UnavailableError`."""
        self._mark()
        if not self._inbox.next_to_mail(self._now()):
            return
        # Connected before any claim, so that a silent mail server holds no message back.
        with connected(self._settings) as send:
            while unmailed := self._inbox.next_to_mail(self._now()):
                with self._sending:
                    if self._stopping.is_set():
                        return
                    if self._inbox.claim(unmailed.received.id, self._now(), self._now() + CLAIM):
                        self._deliver_one(unmailed, send)

    def _deliver_one(self, unmailed: Unmailed, send: Send) -> None:
        number, at, _ = unmailed.received
        try:
            self._send_or_give_notice(unmailed, send)
        except MailError as error:
            # Others go ahead of it, and the older it is the less often it is tried.
            delay = min(max(self._now() - at, SHORTEST_DELAY), LONGEST_DELAY)
            self._inbox.postpone(number, self._now() + delay)
            if not isinstance(error, RefusedError):
                raise
            _log.warning("Message #%d will be mailed later: %s", number, error)
        else:
            self._unmarked = number
            self._mark()

    def _send_or_give_notice(self, unmailed: Unmailed, send: Send) -> None:
        try:
            send(self._letters.forward(unmailed))
        except RefusedError as error:
            if not error.is_final:
                raise
            # If this is refused too, the fault is not in the message, which stays in the queue.
            send(self._letters.notice(unmailed))
            _log.warning("The mail server refused message #%d: %s", unmailed.received.id, error)

    def _mark(self) -> None:
        """Remembered until it is stored, since the database may fail just after a send."""
        if self._unmarked is not None:
            self._inbox.mark_mailed(self._unmarked)
            self._unmarked = None

    def _run(self) -> None:
        pause, failure = 0.0, ""
        while not self._stopping.wait(pause):
            try:
                self.deliver()
            except UnavailableError:  # The API and /readyz report this.
                pause = SECONDS_BETWEEN_LOOKS
            except Exception as error:
                pause = min(max(pause * 2, SECONDS_BETWEEN_LOOKS), MOST_SECONDS_BETWEEN_TRIES)
                if str(error) != failure:
                    is_bug = not isinstance(error, MailError)
                    _log.warning("Mail cannot be sent, and will wait: %s", error, exc_info=is_bug)
                failure = str(error)
            else:
                pause, failure = SECONDS_BETWEEN_LOOKS, ""
