"""Writes the mails. Of what a player typed, only a checked address reaches a header."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime
from email import policy
from email.message import EmailMessage
from uuid import uuid4

from docena.locales import Catalogue
from docena.server.mail.addresses import read_mail_address
from docena.server.mail.settings import MailSettings
from docena.server.message_text import message_lines
from docena.server.storage.inbox import Received


class Letters:
    """`site` starts the link of a message that was stored without its own."""

    def __init__(self, settings: MailSettings, say: Catalogue, site: str = "") -> None:
        self._site = site
        self._settings = settings
        self._say = say

    def forward(self, received: Received, *, may_use_utf8: bool) -> EmailMessage:
        """An address such as muñoz@… fits in a header only if the mail server takes UTF-8."""
        lines = message_lines(received, self._say, received.site or self._site)
        reply_to = ""
        with suppress(ValueError):
            reply_to = read_mail_address(received.message.reply_to)
        is_usable = bool(reply_to) and (reply_to.isascii() or may_use_utf8)
        if received.message.reply_to and not is_usable:
            lines.insert(2, self._say("mail.copy-address"))
        mail = self._about(received, "\n".join(lines))
        if is_usable:
            mail.policy = policy.SMTP if reply_to.isascii() else policy.SMTPUTF8
            mail["Reply-To"] = reply_to
        return mail

    def notice(self, received: Received) -> EmailMessage:
        """Stands in for a message that was refused, and has none of its words."""
        body = self._say("mail.notice", id=received.id, before=received.id - 1)
        return self._about(received, body, ".notice")

    def trial(self) -> EmailMessage:
        subject, body = self._say("mail.test-subject"), self._say("mail.test")
        return self._letter(subject, body, datetime.now(UTC), uuid4().hex)

    def _about(self, received: Received, body: str, suffix: str = "") -> EmailMessage:
        subject = self._say(f"mail.subject.{received.kind}", id=received.id)
        # The same on every try and every server, so that a mailbox can drop a second copy.
        name = f"{received.id}.{received.fingerprint.hex()[:24]}{suffix}"
        return self._letter(subject, body, received.at, name)

    def _letter(self, subject: str, body: str, at: datetime, name: str) -> EmailMessage:
        mail = EmailMessage(policy.SMTP)
        mail["From"] = f"Docena <{self._settings.sender}>"
        mail["To"] = self._settings.recipient
        mail["Subject"] = subject
        mail["Date"] = at
        mail["Message-ID"] = f"<docena.{name}@{self._settings.sender.partition('@')[2]}>"
        mail["Auto-Submitted"] = "auto-generated"  # No holiday reply goes to the player.
        mail.set_content(body, cte="quoted-printable")
        return mail
