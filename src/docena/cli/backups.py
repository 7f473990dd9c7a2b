"""`docena backup` and `docena restore`."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated

import typer

from docena.cli.databases import DatabaseOption, existing_database, opened_database, read_database
from docena.cli.i18n import InputError, figure, say
from docena.cli.options import open_input, read_path
from docena.cli.streams import require_output
from docena.server.backups import restoring, saving
from docena.server.backups.archive import BackupError
from docena.text import printable


def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help=say("cli.backup.file"))],
    database: DatabaseOption = "",
) -> None:
    path = read_path(file)
    if file == "-":
        require_output()
        if sys.stdout.isatty():
            raise InputError(say("cli.backup.terminal"))
    elif not path.parent.is_dir():
        raise InputError(say("cli.backup.no-folder", name=path.parent))
    location = read_database(database)
    with _explained(file, location), _tidy_if_stopped(), existing_database(database) as store:
        if file == "-":
            saving.back_up(store, sys.stdout.buffer)
            return
        counts = saving.back_up_to(store, path)
    print(printable(say("cli.backup.done", name=file, place=location, **_figures(counts))))


def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help=say("cli.restore.file"))],
    replace: Annotated[bool, typer.Option("--replace", help=say("cli.restore.replace"))] = False,
    database: DatabaseOption = "",
) -> None:
    location = read_database(database)
    kind = "file" if location.file else "postgresql"
    with (
        _explained(file, location),
        open_input(file) as source,
        restoring.checked(source) as contents,
        opened_database(database, [say(f"cli.restore.damaged-{kind}")]) as store,
    ):
        counts = restoring.restore(contents, store, replace=replace)
    print(printable(say("cli.restore.done", name=file, place=location, **_figures(counts))))
    if counts["left_out"]:
        print(say("cli.restore.left-out", total=figure(counts["left_out"])))


@contextmanager
def _explained(name: str, place: object) -> Iterator[None]:
    try:
        yield
    except BackupError as error:
        blanks = {"name": name, "place": str(place), **error.blanks}
        raise InputError(say(f"cli.backup.{error.problem}", **blanks)) from None


@contextmanager
def _tidy_if_stopped() -> Iterator[None]:
    """SIGTERM acts as Ctrl-C, so that no half-written file stays behind."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _figures(counts: Mapping[str, int]) -> dict[str, str]:
    return {table.name: figure(counts[table.name]) for table in restoring.COUNTED}
