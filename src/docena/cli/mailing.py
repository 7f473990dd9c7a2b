"""`docena test-mail`, and the mail settings as the commands read them."""

from __future__ import annotations

import os

import anyio
import typer
from aiosmtplib import SMTPException

from docena.cli.i18n import InputError, complain, language, say
from docena.locales import catalogue
from docena.server.mail import smtp
from docena.server.mail.letters import Letters
from docena.server.mail.settings import MailSettings, SettingError, read_settings


def read_mail_settings() -> MailSettings | None:
    try:
        return read_settings(os.environ)
    except SettingError as error:
        raise InputError(say(f"cli.mail.{error.problem}", variable=error.variable)) from None


def send_test_mail() -> None:
    settings = read_mail_settings()
    if not settings:
        raise InputError(say("cli.test-mail.off"))
    try:
        anyio.run(_send_trial, settings)
    except (SMTPException, OSError) as error:
        server = {"host": settings.host, "port": settings.port, "security": settings.security}
        complain(say("cli.test-mail.failed", reason=smtp.reason_for(error, settings), **server))
        raise typer.Exit(1) from None
    print(say("cli.test-mail.sent", address=settings.recipient))


async def _send_trial(settings: MailSettings) -> None:
    async with smtp.connection(settings) as server:
        await smtp.send(server, settings, Letters(settings, catalogue(language())).trial())
