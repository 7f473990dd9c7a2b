"""A message as the owner reads it, in the terminal or in a mail."""

from __future__ import annotations

from docena.locales import Catalogue
from docena.server.storage.inbox import Received
from docena.text import printable


def message_lines(received: Received, say: Catalogue, site: str) -> list[str]:
    """`site` is the address that a game's link starts with."""
    message = received.message
    heading = {"id": received.id, "at": f"{received.at:%Y-%m-%d %H:%M}"}
    lines = [say(f"inbox.heading.{received.kind}", language=message.language, **heading)]
    if message.reply_to:
        lines.append(say("inbox.reply-to", address=message.reply_to))
    if message.game:
        lines.append(say("inbox.game", link=game_link(received, site)))
    # A player's every line is quoted, so that none can pass for a heading, a link or a report.
    quote = "> " if received.kind == "message" else ""
    lines += [quote + line.expandtabs(4) for line in message.text.split("\n")]
    return list(map(printable, lines))


def game_link(received: Received, site: str) -> str:
    return received.message.game and site.removesuffix("/") + received.message.game
