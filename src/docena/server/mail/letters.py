"""Writes the mails. Of what a player typed, only a checked address reaches a header."""

from __future__ import annotations

from datetime import UTC, datetime
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from uuid import uuid4

from docena.locales import Catalogue
from docena.server.mail.settings import Settings, header_address
from docena.server.storage.inbox import Unmailed

_SEVEN_BIT = SMTP.clone(cte_type="7bit")


class Letters:
    """`site` is the address that a game's link starts with."""

    def __init__(self, settings: Settings, say: Catalogue, site: str) -> None:
        self._settings = settings
        self._say = say
        self._site = site.removesuffix("/")

    def forward(self, unmailed: Unmailed) -> EmailMessage:
        number, at, message = unmailed.received
        lines = [self._say("mail.opening", id=number, language=message.language)]
        if message.reply_to:
            lines.append(self._say("cli.inbox.reply-to", address=message.reply_to))
        if message.game:
            lines.append(self._say("cli.inbox.game", link=self._site + message.game))
        # Quoted, so that a sender's words cannot pass for ours.
        lines += ["", *(f"> {line}" for line in message.text.splitlines())]
        subject = self._say("mail.subject", id=number)
        mail = self._letter(subject, "\n".join(lines), at, _name(unmailed))
        if reply_to := header_address(message.reply_to):
            mail["Reply-To"] = reply_to
        return mail

    def notice(self, unmailed: Unmailed) -> EmailMessage:
        """Stands in for a message that was refused, and has none of its words."""
        number, at, _ = unmailed.received
        body = self._say("mail.notice", id=number, before=number - 1)
        subject = self._say("mail.subject", id=number)
        return self._letter(subject, body, at, f"{_name(unmailed)}.notice")

    def trial(self) -> EmailMessage:
        subject, body = self._say("mail.test-subject"), self._say("mail.test")
        return self._letter(subject, body, datetime.now(UTC), uuid4().hex)

    def _letter(self, subject: str, body: str, at: datetime, name: str) -> EmailMessage:
        mail = EmailMessage(_SEVEN_BIT)
        user, _, domain = self._settings.sender.partition("@")
        mail["From"] = Address("Docena", user, domain)
        mail["To"] = self._settings.recipient
        mail["Subject"] = subject
        mail["Date"] = format_datetime(at)
        mail["Message-ID"] = f"<docena.{name}@{domain}>"
        mail["Auto-Submitted"] = "auto-generated"  # No holiday reply goes to the player.
        mail.set_content(body, cte="quoted-printable")
        return mail


def _name(unmailed: Unmailed) -> str:
    """The same on every try and every server, so that a mailbox can drop a second copy."""
    return f"{unmailed.received.id}.{unmailed.fingerprint.hex()[:24]}"
