"""Empties the queue of unmailed messages, in a task that no request waits for."""

from __future__ import annotations

import logging
from datetime import UTC, datetime, timedelta

import anyio
from aiosmtplib import SMTP, SMTPAuthenticationError, SMTPDataError

from docena.locales import Catalogue
from docena.server.mail import smtp
from docena.server.mail.letters import Letters
from docena.server.mail.settings import MailSettings
from docena.server.storage.database import Database
from docena.server.storage.inbox import Inbox, Received

SECONDS_BETWEEN_LOOKS = 1.0
# Longer than a send can take. A message that was not sent is tried again after this.
CLAIM = timedelta(minutes=5)

_log = logging.getLogger("docena")


class Sender:
    def __init__(
        self, database: Database, settings: MailSettings, say: Catalogue, site: str = ""
    ) -> None:
        self._call = database.call
        self._inbox = Inbox(database)
        self._settings = settings
        self._letters = Letters(settings, say, site)

    async def run(self) -> None:
        pause = SECONDS_BETWEEN_LOOKS
        while True:
            try:
                await self.deliver(datetime.now(UTC))
                pause = SECONDS_BETWEEN_LOOKS
            except Exception as error:
                reason = smtp.reason_for(error, self._settings)
                # Only a restart changes the password, and more tries could lock the account.
                if isinstance(error, SMTPAuthenticationError) and error.code >= 500:
                    _log.error("The mail login was refused. Mail waits for a restart: %s", reason)
                    return
                if pause == SECONDS_BETWEEN_LOOKS:
                    _log.warning("Mail cannot be sent, and will wait: %s", reason)
                pause = min(pause * 4, CLAIM.total_seconds())
            await anyio.sleep(pause)

    async def deliver(self, due: datetime) -> None:
        """Send all that is due by then."""
        if not await self._call(self._inbox.next_to_mail, due):
            return
        # Connected before any claim, so that a silent mail server holds no message back.
        async with smtp.connection(self._settings) as server:
            await server.noop()  # The server names its extensions only once it is greeted.
            while received := await self._call(self._inbox.next_to_mail, due):
                until = max(due, datetime.now(UTC)) + CLAIM
                if await self._call(self._inbox.claim, received.id, due, until):
                    await self._deliver_one(server, received)

    async def _deliver_one(self, server: SMTP, received: Received) -> None:
        mail = self._letters.forward(received, may_use_utf8=server.supports_extension("smtputf8"))
        try:
            await smtp.send(server, self._settings, mail)
        except SMTPDataError as error:
            if error.code < 500:
                raise
            # If this is refused too, the fault is not in the message, which stays in the queue.
            await smtp.send(server, self._settings, self._letters.notice(received))
            reason = smtp.reason_for(error, self._settings)
            _log.warning("The mail server refused message #%d: %s", received.id, reason)
        await self._call(self._inbox.mark_mailed, received.id)
