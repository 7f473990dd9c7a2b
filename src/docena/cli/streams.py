"""The standard streams, any of which the caller may have closed, as with `>&-`."""

from __future__ import annotations

import io
import os
import sys

from docena.cli.i18n import say


def prepare_streams() -> None:
    """Afterwards any text can be printed, and a closed stream discards it."""
    # Otherwise the next file or socket would get a closed stream's number, and its output.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    for number, name in enumerate(("stdout", "stderr"), 1):
        stream = getattr(sys, name) or io.TextIOWrapper(io.FileIO(number, "w", False), "utf-8")
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def require_output() -> None:
    """For a command whose answer is what it prints."""
    if sys.__stdout__ is None:
        raise OSError(say("cli.closed-output"))
