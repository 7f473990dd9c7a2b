"""`--remove`, for the owner's commands."""

from __future__ import annotations

from collections.abc import Callable

from docena.cli.databases import existing_database
from docena.cli.i18n import InputError, say
from docena.server.storage.database import Database
from docena.text import printable


def remove_each(
    command: str, remove: Callable[[Database, int], str | None], ids: list[int], database: str
) -> None:
    """`remove` says what it removed. The ids that it does not find are named at the end."""
    missing = []
    with existing_database(database) as store:
        for number in ids:
            if sentence := remove(store, number):
                print(printable(sentence))
            else:
                missing.append(f"#{number}")
    if missing:
        raise InputError(
            say(f"cli.{command}.missing", ids=", ".join(missing), place=store.location)
        )
