"""`docena export`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from docena.cli.hosting import UrlOption, read_url
from docena.cli.speech import InputError, printable, say
from docena.web import export as exporting
from docena.web.addresses import is_mail_address
from docena.web.assets import ASSET_FOLDER
from docena.web.site import Hosting, Site

_NAMES_SHOWN = 5


def export(
    folder: Annotated[str, typer.Argument(metavar="DIR", help=say("cli.export.folder"))],
    url: UrlOption = "",
    contact: Annotated[str, typer.Option(metavar="ADDRESS", help=say("cli.export.contact"))] = "",
    force: Annotated[bool, typer.Option("--force", help=say("cli.export.force"))] = False,
) -> None:
    base_url = read_url(url)
    address = contact.strip().removeprefix("mailto:")
    if address and not is_mail_address(address):
        raise InputError(say("cli.export.bad-contact", text=contact[:80]))
    target = Path(folder).expanduser()
    if not folder or (target.exists() and not target.is_dir()):
        raise InputError(say("cli.export.not-a-folder", name=folder))
    site = Site(Hosting(static=True, contact=address))
    try:
        count = exporting.export(site, ASSET_FOLDER, target, base_url, force=force)
    except exporting.InTheWayError as error:
        names = ", ".join(error.names[:_NAMES_SHOWN]) + ("…" if error.names[_NAMES_SHOWN:] else "")
        raise InputError(say("cli.export.in-the-way", folder=target, names=names)) from None
    print(printable(say("cli.export.done", count=count, folder=target)))
    if not base_url:
        print(say("cli.export.no-url"))
    if not address:
        print(say("cli.export.no-contact"))
