"""Options that the owner's commands share."""

from __future__ import annotations

from typing import Annotated

import typer

from docena.cli.i18n import InputError, say
from docena.cli.options import read_count
from docena.server.base_urls import read_base_url

DEFAULT_PORT = 8013
LAST_ID = 2**63 - 1

UrlOption = Annotated[
    str, typer.Option("--url", metavar="URL", envvar="DOCENA_URL", help=say("cli.hosting.url"))
]


def read_url(text: str) -> str:
    try:
        return read_base_url(text) if text else ""
    except ValueError:
        raise InputError(say("cli.hosting.bad-url", text=text[:80])) from None


def read_ids(given: list[str], option: str) -> list[int]:
    """Ids as the listings print them, such as `#12`, or several with commas between."""
    words = [word.strip().removeprefix("#") for text in given for word in text.split(",")]
    return list(dict.fromkeys(read_count(word, option, LAST_ID) for word in words))
