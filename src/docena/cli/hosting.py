"""Options that the owner's commands share."""

from __future__ import annotations

from typing import Annotated

import typer

from docena.cli.speech import InputError, say
from docena.web.addresses import read_base_url

DEFAULT_PORT = 8013

UrlOption = Annotated[
    str, typer.Option("--url", metavar="URL", envvar="DOCENA_URL", help=say("cli.hosting.url"))
]


def read_url(text: str) -> str:
    try:
        return read_base_url(text) if text else ""
    except ValueError:
        raise InputError(say("cli.hosting.bad-url", text=text[:80])) from None
