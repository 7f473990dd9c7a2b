"""Talks to the mail server."""

from __future__ import annotations

from email.message import EmailMessage

from aiosmtplib import SMTP

from docena.server.mail.settings import MailSettings
from docena.text import printable

SECONDS_TO_ANSWER = 30


def connection(settings: MailSettings) -> SMTP:
    """`async with` connects, checks the certificate and logs in."""
    return SMTP(
        hostname=settings.host,
        port=settings.port,
        username=settings.user or None,
        password=settings.password or None,
        use_tls=settings.security == "tls",
        start_tls=settings.security == "starttls",
        timeout=SECONDS_TO_ANSWER,
    )


async def send(server: SMTP, settings: MailSettings, mail: EmailMessage) -> None:
    content = mail.as_bytes()
    options = [] if content.isascii() else ["SMTPUTF8", "BODY=8BITMIME"]
    await server.sendmail(settings.sender, [settings.recipient], content, mail_options=options)


def reason_for(error: Exception, settings: MailSettings) -> str:
    """For the owner's log. Some mail servers repeat what they were sent."""
    reason = printable(" ".join(map(str, error.args)).rstrip("."))
    return reason.replace(settings.password, "***") if settings.password else reason
