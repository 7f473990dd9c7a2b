"""`docena export`."""

from __future__ import annotations

from typing import Annotated

import typer

from docena.cli.hosting import UrlOption, read_url
from docena.cli.options import read_path
from docena.cli.speech import InputError, say
from docena.server.mail.addresses import read_mail_address
from docena.site import export as exporting
from docena.site.contents import Site
from docena.site.hosting import Hosting
from docena.text import printable

_NAMES_SHOWN = 5


def export(
    folder: Annotated[str, typer.Argument(metavar="DIR", help=say("cli.export.folder"))],
    url: UrlOption = "",
    contact: Annotated[str, typer.Option(metavar="ADDRESS", help=say("cli.export.contact"))] = "",
    force: Annotated[bool, typer.Option("--force", help=say("cli.export.force"))] = False,
) -> None:
    base_url = read_url(url)
    address = contact.strip().removeprefix("mailto:")
    try:
        if address:
            read_mail_address(address)
    except ValueError:
        raise InputError(say("cli.export.bad-contact", text=contact[:80])) from None
    target = read_path(folder)
    existing = exporting.nearest_existing(target)
    if not folder or not existing.is_dir():
        raise InputError(say("cli.export.not-a-folder", name=existing if folder else ""))
    site = Site(Hosting(static=True, contact=address))
    try:
        count = exporting.export(site, target, base_url, force=force)
    except exporting.InTheWayError as error:
        names = ", ".join(error.names[:_NAMES_SHOWN]) + ("…" if error.names[_NAMES_SHOWN:] else "")
        are_folders = isinstance(error, exporting.FoldersInTheWayError)
        key = "cli.export.folders-in-the-way" if are_folders else "cli.export.in-the-way"
        raise InputError(say(key, folder=target, names=names)) from None
    except exporting.ReadOnlyError as error:
        raise InputError(say("cli.export.read-only", name=error.folder)) from None
    print(printable(say("cli.export.done", count=count, folder=target)))
    if not base_url:
        print(say("cli.export.no-url"))
    if not address:
        print(say("cli.export.no-contact"))
