"""`docena inbox`."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Annotated

import typer

from docena.cli.hosting import (
    DEFAULT_PORT,
    BlankDatabaseError,
    DatabaseOption,
    UrlOption,
    existing_database,
    read_database,
    read_ids,
    read_url,
)
from docena.cli.removing import remove_each
from docena.cli.speech import printable, say
from docena.server.storage import Inbox, Received


def inbox(
    after: Annotated[str, typer.Option(metavar="ID", help=say("cli.inbox.after"))] = "",
    remove: Annotated[
        list[str] | None, typer.Option(metavar="ID", help=say("cli.inbox.remove"))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.hosting.json"))] = False,
    database: DatabaseOption = "",
    url: UrlOption = "",
) -> None:
    site = (read_url(url) or f"http://127.0.0.1:{DEFAULT_PORT}/").removesuffix("/")
    last_seen = 0 if after in ("", "0") else max(read_ids([after], "--after"))
    unwanted = read_ids(remove or [], "--remove")
    if unwanted:
        with existing_database(database) as store:
            remove_each("inbox", Inbox(store).remove, unwanted, store.location)
        return
    is_empty = True
    with suppress(BlankDatabaseError), existing_database(database) as store:
        for received in Inbox(store).read(last_seen):
            print((_as_json if as_json else _as_text)(received, site))
            is_empty = False
    if is_empty and not as_json:
        print(printable(say("cli.inbox.empty", place=read_database(database))))


def _as_text(received: Received, site: str) -> str:
    message = received.message
    lines = [f"#{received.id}  {received.at:%Y-%m-%d %H:%M} UTC  {message.language}"]
    if message.reply_to:
        lines.append(say("cli.inbox.reply-to", address=message.reply_to))
    if message.game:
        lines.append(say("cli.inbox.game", link=site + message.game))
    # Quoted, so that a sender's words cannot pass for a heading or a link of ours.
    lines += [f"> {line.expandtabs(4)}" for line in message.text.split("\n")]
    return "".join(f"{printable(line)}\n" for line in lines)


def _as_json(received: Received, site: str) -> str:
    message = received.message
    fields = {"id": received.id, "received": received.at.isoformat(timespec="seconds")}
    return json.dumps(fields | message._asdict() | {"game": message.game and site + message.game})
