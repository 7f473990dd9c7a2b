"""A progress bar on standard error, when that is a terminal."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from docena.cli.i18n import say


@contextmanager
def progress(total: int | None, hidden: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the part of `total` that is done, and the positions solved."""
    if hidden or not sys.stderr.isatty():
        yield lambda _done, _solved: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    with Progress(
        say("cli.progress", solved="{task.fields[solved]}"),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=total, solved=0)
        yield lambda done, solved: bar.update(task, completed=done, solved=solved)
