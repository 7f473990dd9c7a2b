"""`docena inbox`."""

from __future__ import annotations

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

import typer

from docena.cli.databases import (
    BlankDatabaseError,
    DatabaseOption,
    existing_database,
    read_database,
)
from docena.cli.i18n import language, say
from docena.cli.owner_options import DEFAULT_PORT, UrlOption, read_ids, read_url
from docena.cli.removing import remove_each
from docena.locales import catalogue
from docena.server.message_text import game_link, message_lines
from docena.server.storage.database import Database
from docena.server.storage.inbox import Inbox, Received
from docena.text import printable

_SIGNS_QUOTED = 60


def inbox(
    after: Annotated[str, typer.Option(metavar="ID", help=say("cli.inbox.after"))] = "",
    remove: Annotated[
        list[str] | None, typer.Option(metavar="ID", help=say("cli.inbox.remove"))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.hosting.json"))] = False,
    database: DatabaseOption = "",
    url: UrlOption = "",
) -> None:
    base_url = read_url(url)
    last_seen = 0 if after in ("", "0") else max(read_ids([after], "--after"))
    if remove:
        remove_each("inbox", _remove, read_ids(remove, "--remove"), database)
        return
    is_empty = True
    with suppress(BlankDatabaseError), existing_database(database) as store:
        for received in Inbox(store).read(last_seen):
            site = base_url or received.site or f"http://127.0.0.1:{DEFAULT_PORT}/"
            print((_as_json if as_json else _as_text)(received, site))
            is_empty = False
    if is_empty and not as_json:
        print(printable(say("cli.inbox.empty", place=read_database(database))))


def _remove(database: Database, number: int) -> str | None:
    if not (received := Inbox(database).remove(number, datetime.now(UTC))):
        return None
    text = " ".join(received.message.text.split())
    start = text[:_SIGNS_QUOTED] + ("…" if text[_SIGNS_QUOTED:] else "")
    return say("cli.inbox.removed", id=number, date=received.at.date(), text=start)


def _as_text(received: Received, site: str) -> str:
    return "\n".join([*message_lines(received, catalogue(language()), site), ""])


def _as_json(received: Received, site: str) -> str:
    at = received.at.isoformat(timespec="seconds")
    fields = {"id": received.id, "received": at, "kind": received.kind}
    return json.dumps(fields | received.message._asdict() | {"game": game_link(received, site)})
