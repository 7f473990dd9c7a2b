"""`--remove`, for the owner's commands."""

from __future__ import annotations

from collections.abc import Callable

from docena.cli.speech import InputError, say
from docena.server.storage import Location


def remove_each(
    command: str, remove: Callable[[int], bool], ids: list[int], place: Location | None = None
) -> None:
    """Removes those that exist, then names the rest, in the sentences of `command`."""
    missing = []
    for number in ids:
        if remove(number):
            print(say(f"cli.{command}.removed", id=number))
        else:
            missing.append(f"#{number}")
    if missing:
        where = place or say("cli.hosting.the-database")
        raise InputError(say(f"cli.{command}.missing", ids=", ".join(missing), place=where))
