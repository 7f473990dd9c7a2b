"""`docena export`."""

from __future__ import annotations

from typing import Annotated

import typer

from docena.cli.i18n import InputError, say
from docena.cli.options import read_path
from docena.cli.owner_options import UrlOption, read_url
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
    if not folder or target.is_file():
        raise InputError(say("cli.export.not-a-folder", name=folder))
    site = Site(Hosting(static=True, contact=address))
    try:
        count = exporting.export(site, target, base_url, force=force)
    except exporting.InTheWayError as error:
        names = ", ".join(error.names[:_NAMES_SHOWN]) + ("…" if error.names[_NAMES_SHOWN:] else "")
        raise InputError(say("cli.export.in-the-way", folder=target, names=names)) from None
    except OSError as error:
        blanks = {"name": error.filename2 or error.filename or target, "reason": error.strerror}
        raise InputError(say("cli.export.unwritable", **blanks)) from None
    print(printable(say("cli.export.done", count=count, folder=target)))
    if not base_url:
        print(say("cli.export.no-url"))
    if not address:
        print(say("cli.export.no-contact"))
