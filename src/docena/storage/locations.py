"""Where the database is: a SQLite file or a PostgreSQL address."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_POSTGRESQL = re.compile(r"postgres(ql)?(\+\w+)?://", re.IGNORECASE)
# Two letters at least, since C: is a drive. The other form is libpq's `host=... password=...`.
_NOT_A_FILE = re.compile(r"[a-z][\w+]+:|:memory:|.*://|\w+=", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Location:
    url: URL

    @property
    def file(self) -> Path | None:
        return Path(self.url.database or "") if self.url.drivername == "sqlite" else None

    def __str__(self) -> str:
        """Safe to print: without the user, the password and the options."""
        bare = URL.create("postgresql", None, None, self.url.host, self.url.port, self.url.database)
        return str(self.file or bare)


def default_location() -> Location:
    return _in_file(platformdirs.user_data_path("docena", appauthor=False) / "docena.sqlite3")


def read_location(text: str) -> Location:
    """Read `postgresql://...`, `sqlite:///FILE` or a file's name, or raise `ValueError`."""
    text = text.strip()
    if scheme := _POSTGRESQL.match(text):
        try:
            url = make_url("postgresql+psycopg://" + text[scheme.end() :])
        except ArgumentError:
            raise ValueError("not a PostgreSQL address") from None
        # After an unescaped @ in a password, its tail would be taken, and printed, as the host.
        if "@" in f"{url.host}{url.database}":
            raise ValueError("not a PostgreSQL address")
        return Location(url)
    name = text.removeprefix("sqlite:///")
    if not name or _NOT_A_FILE.match(name):
        raise ValueError("not a file's name")
    return _in_file(Path(name).expanduser())


def _in_file(file: Path) -> Location:
    return Location(URL.create("sqlite", database=str(file.absolute())))
