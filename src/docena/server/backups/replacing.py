"""Replaces a file all at once, however the process ends."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

if sys.platform != "win32":
    import fcntl


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Also deletes the drafts that killed backups left in the folder."""
    for draft in path.parent.glob(".docena-*.part"):
        with suppress(OSError):
            with draft.open("r+b") as stale:
                _lock(stale)
            draft.unlink()
    handle, name = tempfile.mkstemp(".part", ".docena-", path.parent)  # with mode 600
    try:
        with os.fdopen(handle, "wb") as file:
            with suppress(OSError):  # Some network drives have no locks.
                _lock(file)
            yield file
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _lock(file: IO[bytes]) -> None:
    """Fails for the draft of a backup that is running. Windows refuses to delete that anyway."""
    if sys.platform != "win32":
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
