"""Arguments that several commands share, and the files that they name."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import cast

from docena.cli.i18n import InputError, complain, say
from docena.rules import GAMES

GAME_NAMES = ", ".join(GAMES)
MOST_JOBS = 60  # Windows can wait on no more processes than this


def read_seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise InputError(say("cli.bad-seconds", text=text[:20]))
    return seconds


def read_count(text: str, option: str, most: int) -> int:
    digits = text.strip().replace("_", "")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 20 and 0 < int(digits) <= most):
        raise InputError(say("cli.bad-count", option=option, text=text[:20], most=most))
    return int(digits)


def read_path(text: str) -> Path:
    """With `~` and `~USER` expanded, since a shell leaves them alone in quotes or after `=`."""
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise InputError(say("cli.no-home", name=Path(text).parts[0][:80])) from None


@contextmanager
def open_input(name: str) -> Iterator[BufferedReader]:
    """A file, or standard input for `-`."""
    if name == "-":
        if sys.stdin is None:
            raise InputError(say("cli.closed-input"))
        if sys.stdin.isatty():
            complain(say("cli.waiting", keys="Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"))
        yield cast(BufferedReader, sys.stdin.buffer)
        return
    # Unlike `read_path`, this lets a file be called "~board.txt".
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    try:
        file = path.open("rb")
    except FileNotFoundError:
        raise InputError(say("cli.no-file", name=name)) from None
    except IsADirectoryError:
        raise InputError(say("cli.is-folder", name=name)) from None
    except OSError as error:
        raise InputError(say("cli.unreadable", name=name[:200], reason=error.strerror)) from None
    with file:
        yield file
