"""Talks to the mail server."""

from __future__ import annotations

import base64
import smtplib
import ssl
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from email.message import EmailMessage

from docena.server.mail.settings import Settings

SECONDS_TO_ANSWER = 30

Send = Callable[[EmailMessage], None]


class MailError(Exception):
    """No mail can be sent just now. Its text is the reason, for the owner."""


class RefusedError(MailError):
    """The server read this one mail and did not take it. It may take others."""

    def __init__(self, reason: str, *, is_final: bool) -> None:
        super().__init__(reason)
        self.is_final = is_final


@contextmanager
def connected(settings: Settings) -> Iterator[Send]:
    with ExitStack() as stack:
        with _explained(settings):
            server = stack.enter_context(closing(_open(settings)))
            if settings.security == "starttls":
                server.starttls(context=ssl.create_default_context())
            if settings.user:
                _log_in(server, settings)

        def send(mail: EmailMessage) -> None:
            with _explained(settings):
                server.send_message(mail, settings.sender, [settings.recipient])

        yield send
        with suppress(OSError):  # What it accepted is sent, however it says goodbye.
            server.quit()


def _open(settings: Settings) -> smtplib.SMTP:
    place = (settings.host, settings.port)
    if settings.security == "tls":
        # Without a context of ours, smtplib checks no certificate.
        context = ssl.create_default_context()
        return smtplib.SMTP_SSL(*place, timeout=SECONDS_TO_ANSWER, context=context)
    return smtplib.SMTP(*place, timeout=SECONDS_TO_ANSWER)


def _log_in(server: smtplib.SMTP, settings: Settings) -> None:
    plain = f"\0{settings.user}\0{settings.password}"
    if plain.isascii():
        server.login(settings.user, settings.password)
        return
    # smtplib cannot log in with an ñ.
    server.ehlo_or_helo_if_needed()
    token = base64.b64encode(plain.encode(errors="surrogateescape")).decode()
    code, answer = server.docmd("AUTH", f"PLAIN {token}")
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, answer)


@contextmanager
def _explained(settings: Settings) -> Iterator[None]:
    try:
        yield
    except OSError as error:  # smtplib's and ssl's errors among them
        reason = _reason(error)
        if settings.password:
            reason = reason.replace(settings.password, "***")
        if isinstance(error, smtplib.SMTPDataError):
            raise RefusedError(reason, is_final=error.smtp_code >= 500) from None
        raise MailError(reason) from None


def _reason(error: OSError) -> str:
    answer: bytes | str
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        code, answer = next(iter(error.recipients.values()))
    elif isinstance(error, smtplib.SMTPResponseException):
        code, answer = error.smtp_code, error.smtp_error
    else:
        return str(error).rstrip(".")
    text = answer.decode(errors="replace") if isinstance(answer, bytes) else answer
    return " ".join([str(code), *text.split()]).rstrip(".")
