"""`--database`, and opening what it names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from docena.cli.i18n import InputError, complain, say
from docena.cli.options import read_path
from docena.server.storage.database import Database
from docena.server.storage.errors import ForeignDatabaseError, NewerDatabaseError, UnavailableError
from docena.server.storage.locations import Location, default_location, read_location

DatabaseOption = Annotated[
    str,
    typer.Option(
        "--database", metavar="URL", envvar="DOCENA_DATABASE", help=say("cli.hosting.database")
    ),
]


def read_database(text: str) -> Location:
    read_path(text.strip().removeprefix("sqlite:///"))  # It names a home folder that is unknown.
    # The text is not repeated, since it may hold a password.
    try:
        return read_location(text) if text else default_location()
    except ImportError:
        raise InputError(say("cli.hosting.no-libpq")) from None
    except ValueError:
        raise InputError(say("cli.hosting.bad-database")) from None


def explain_outage(location: Location, error: UnavailableError) -> str:
    if isinstance(error, ForeignDatabaseError):
        return say("cli.hosting.foreign-database", place=location)
    if isinstance(error, NewerDatabaseError):
        return say("cli.hosting.newer-database", place=location)
    return say("cli.hosting.no-answer", place=location, reason=str(error).rstrip("."))


class BlankDatabaseError(InputError):
    """No server has used it, so it is most likely not the one that was meant."""


@contextmanager
def existing_database(text: str) -> Iterator[Database]:
    """Makes no file or table: they would belong to this user, and could lock the server out."""
    with opened_database(text) as database:
        location = database.location
        if text and location.file and not location.file.exists():
            raise InputError(say("cli.no-file", name=location))
        if database.is_blank():
            raise BlankDatabaseError(say("cli.hosting.blank-database", place=location))
        yield database


@contextmanager
def opened_database(text: str, advice: Sequence[str] = ()) -> Iterator[Database]:
    """`advice` follows the reason, if the database cannot be used."""
    location = read_database(text)
    try:
        with Database(location) as database:
            yield database
    except ForeignDatabaseError as error:
        raise InputError(explain_outage(location, error)) from None
    except UnavailableError as error:
        is_newer = isinstance(error, NewerDatabaseError)
        complain(explain_outage(location, error), *(() if is_newer else advice))
        raise typer.Exit(1) from None
