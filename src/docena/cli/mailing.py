"""`docena test-mail`, and the mail settings as the commands read them."""

from __future__ import annotations

import os
from contextlib import AbstractContextManager, nullcontext

import typer

from docena.cli.speech import InputError, complain, language, say
from docena.locales import catalogue
from docena.server.mail.courier import Courier
from docena.server.mail.letters import Letters
from docena.server.mail.settings import SettingError, Settings, read_settings
from docena.server.mail.smtp import MailError, connected
from docena.server.storage import Inbox


def read_mail_settings() -> Settings | None:
    try:
        return read_settings(os.environ)
    except SettingError as error:
        raise InputError(say(f"cli.mail.{error.problem}", variable=error.variable)) from None


def forwarding(inbox: Inbox, settings: Settings | None, site: str) -> AbstractContextManager[None]:
    """Mails the queue in the background, if mail is on."""
    if not settings:
        return nullcontext()
    print(say("cli.mail.on", address=settings.recipient), flush=True)
    return Courier(inbox, settings, Letters(settings, catalogue(language()), site)).running()


def send_test_mail() -> None:
    settings = read_mail_settings()
    if not settings:
        raise InputError(say("cli.test-mail.off"))
    try:
        with connected(settings) as send:
            send(Letters(settings, catalogue(language()), "").trial())
    except MailError as error:
        server = {"host": settings.host, "port": settings.port, "security": settings.security}
        complain(say("cli.test-mail.failed", reason=error, **server))
        raise typer.Exit(1) from None
    print(say("cli.test-mail.sent", address=settings.recipient))
