"""Looks after SQLite's files, which anyone may delete, move or replace while they are open."""

from __future__ import annotations

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from docena.server.storage.engines import (
    PATIENCE_SECONDS,
    VERSION_TABLE,
    companions,
    connect_to_sqlite,
    create_privately,
)
from docena.server.storage.errors import ForeignDatabaseError, UnavailableError

_log = logging.getLogger("docena")

_Identity = tuple[int, int] | None


class SqliteFiles:
    """SQLite would go on writing to files that no name leads to, and report success."""

    def __init__(self, file: Path, close_connections: Callable[[], None]) -> None:
        self._file = file
        self._close_connections = close_connections
        self._turn = threading.Condition()
        self._users = 0
        # While it is open, SQLite keeps the same log, and no other file can take these identities.
        self._keeper: sqlite3.Connection | None = None
        self._keeper_turn = threading.Lock()
        self._opened: dict[Path, _Identity] = {}

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Wraps every use of a connection. Follows the name if it now leads somewhere else."""
        with self._turn:
            if not self._are_in_place():
                self._reopen()
            self._users += 1
        try:
            yield
        finally:
            with self._turn:
                self._users -= 1
                self._turn.notify_all()

    def confirm_write(self, *, erases: bool) -> None:
        """Call it after a commit, while the files are still in use."""
        if not self._are_in_place():
            raise UnavailableError("its files were deleted or replaced during a write")
        if erases and not self.empty_log():
            _log.warning("%s is busy, so its -wal file still holds what was removed.", self._file)

    def empty_log(self) -> bool:
        """Moves the log into the file. Until then it keeps old copies of whatever is deleted."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with self._keeper_turn:
                if not self._keeper:
                    return False
                is_busy, *_ = self._keeper.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not is_busy:
                return True
            time.sleep(0.05)
        return False

    def close(self) -> None:
        with self._turn:
            if not self._keeper:
                return
            if self._is_emptied():
                self._file.unlink()  # Otherwise SQLite would write scraps of the log into it.
            elif not self._are_in_place():
                # A moved file gets its last writes, and those of a deleted log are rescued.
                with suppress(sqlite3.Error):
                    self.empty_log()
            is_replaced = _identify(self._file) != self._opened[self._file]
            ours = [path for path, was in self._opened.items() if was and _identify(path) == was]
            self._close_connections()
            with self._keeper_turn:
                self._keeper.close()
                self._keeper = None
            if is_replaced:  # SQLite would take the old file's log for the new one's.
                for path in ours:
                    path.unlink(missing_ok=True)

    def _are_in_place(self) -> bool:
        if not self._keeper or self._is_emptied():
            return False
        return all(_identify(path) == identity for path, identity in self._opened.items())

    def _is_emptied(self) -> bool:
        """As by `> FILE`. Once opened, even a database with no tables has a first page."""
        with suppress(FileNotFoundError, NotADirectoryError):
            status = self._file.stat()
            return not status.st_size and _identify(self._file) == self._opened[self._file]
        return False

    def _reopen(self) -> None:
        # Connections to the old files and to the new must never be open together.
        if not self._turn.wait_for(
            lambda: not self._users or self._are_in_place(), PATIENCE_SECONDS
        ):
            raise UnavailableError("its files were deleted or replaced")
        if self._are_in_place():
            return
        if self._keeper:
            _log.warning("The files of %s were deleted or replaced. Opening it anew.", self._file)
            self.close()
        log, index = companions(self._file)
        create_privately(self._file)
        _refuse_foreign(self._file, has_log=log.exists())
        identity = _identify(self._file)
        keeper = connect_to_sqlite(self._file)
        keeper.execute("SELECT count(*) FROM sqlite_master").fetchall()  # Opens the log.
        keeper.execute("PRAGMA busy_timeout = 100")  # Emptying the log holds up every writer.
        self._opened = {self._file: identity, log: _identify(log), index: _identify(index)}
        self._keeper = keeper


def _identify(path: Path) -> _Identity:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def _refuse_foreign(file: Path, *, has_log: bool) -> None:
    # On closing, a writer would fold in a log that it found, and a reader would leave a new one.
    address = f"file:{quote(os.fsencode(file), safe='')}?mode={'ro' if has_log else 'rw'}"
    with closing(sqlite3.connect(address, timeout=PATIENCE_SECONDS, uri=True)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if names - {"sqlite_sequence"} and VERSION_TABLE not in names:
        raise ForeignDatabaseError
