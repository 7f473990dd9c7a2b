"""Where the database is: a SQLite file or a PostgreSQL address."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

_POSTGRESQL = re.compile(r"postgres(ql)?(\+\w+)?://", re.IGNORECASE)
# Two letters at least, since C: is a drive. The other form is libpq's `host=... password=...`.
_NOT_A_FILE = re.compile(r"[a-z][\w+]+:|:memory:|.*://|\w+=", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Location:
    file: Path | None = None
    postgresql: Mapping[str, object] = field(default_factory=dict, repr=False)
    """libpq's connection parameters."""

    def __str__(self) -> str:
        """Safe to print: without the user, the password and the options."""
        host, port, name = (self.postgresql.get(key, "") for key in ("host", "port", "dbname"))
        return str(self.file or f"postgresql://{host}{port and f':{port}'}/{name}")


def default_location() -> Location:
    return Location(platformdirs.user_data_path("docena", appauthor=False) / "docena.sqlite3")


def read_location(text: str) -> Location:
    """Read `postgresql://...`, `sqlite:///FILE` or a file's name, or raise `ValueError`."""
    text = text.strip()
    if scheme := _POSTGRESQL.match(text):
        return _read_postgresql(f"postgresql://{text[scheme.end() :]}")
    name = text.removeprefix("sqlite:///")
    if not name or _NOT_A_FILE.match(name):
        raise ValueError("not a file's name")
    return Location(Path(name).expanduser().absolute())


def _read_postgresql(address: str) -> Location:
    import psycopg  # here, because it needs libpq and SQLite does not

    try:
        location = Location(postgresql=psycopg.conninfo.conninfo_to_dict(address))
    except psycopg.Error:
        raise ValueError("not a PostgreSQL address") from None
    # After a bare @ or / in a password, the rest of it is taken, and printed, as the host.
    if "@" in str(location):
        raise ValueError("not a PostgreSQL address")
    return location
