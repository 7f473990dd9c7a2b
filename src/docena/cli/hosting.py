"""Options that the owner's commands share, and the database that they name."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from docena.cli.options import read_count
from docena.cli.speech import InputError, complain, say
from docena.storage import Database, Location, UnavailableError, default_location, read_location
from docena.web.addresses import read_base_url

DEFAULT_PORT = 8013
LAST_ID = 2**63 - 1

UrlOption = Annotated[
    str, typer.Option("--url", metavar="URL", envvar="DOCENA_URL", help=say("cli.hosting.url"))
]
DatabaseOption = Annotated[
    str,
    typer.Option(
        "--database", metavar="URL", envvar="DOCENA_DATABASE", help=say("cli.hosting.database")
    ),
]


def read_url(text: str) -> str:
    try:
        return read_base_url(text) if text else ""
    except ValueError:
        raise InputError(say("cli.hosting.bad-url", text=text[:80])) from None


def read_database(text: str) -> Location:
    try:
        return read_location(text) if text else default_location()
    except ValueError:
        # The text is not repeated, since it may hold a password.
        raise InputError(say("cli.hosting.bad-database")) from None


def read_ids(given: list[str], option: str) -> list[int]:
    """Ids as the listings print them, such as `#12`, or several with commas between."""
    words = [word.strip().removeprefix("#") for text in given for word in text.split(",")]
    return list(dict.fromkeys(read_count(word, option, LAST_ID) for word in words))


def explain_outage(location: Location, error: UnavailableError) -> str:
    key = "cli.hosting.newer-database" if error.is_newer else "cli.hosting.no-answer"
    return say(key, place=location, reason=str(error).rstrip("."))


@contextmanager
def existing_database(text: str) -> Iterator[Database]:
    """For commands that look after a site, where a mistyped name must not make a new database."""
    location = read_database(text)
    if text and location.file and not location.file.exists():
        raise InputError(say("cli.no-file", name=location))
    try:
        with Database(location) as database:
            yield database
    except UnavailableError as error:
        complain(explain_outage(location, error))
        raise typer.Exit(1) from None
