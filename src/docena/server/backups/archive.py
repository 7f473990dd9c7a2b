"""The backup file: gzipped JSON Lines, which no engine's habits reach.

    {"format": "docena-database", "version": 1, "schema": "0003", "made": "2027-01-31T04:00:00Z"}
    {"table": "results", "columns": ["id", "day", ...], "last_id": 7}
    [7, "2027-01-30", ...]
    {"sha256": "..."}

Each table's line is followed by its rows. Bytes are in hex, and dates and times in ISO 8601.
`version` changes with this layout, and `schema` is the migration that the tables were at. The last
line has the digest of those before it, so that a file that was cut or altered is never restored.
"""

from __future__ import annotations

import codecs
import gzip
import hashlib
import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, date, datetime
from functools import partial
from io import BufferedReader
from typing import IO, Any

FORMAT = "docena-database"
VERSION = 1
LONGEST_LINE = 1024 * 1024  # A row comes from a request, which is far smaller.

_GZIP = b"\x1f"  # Only the first byte, since a pipe may have no more yet.
_SQLITE = b"SQLite format 3"
_PARSERS: dict[type, Callable[[Any], Any]] = {
    bytes: bytes.fromhex,
    date: date.fromisoformat,
    datetime: lambda text: datetime.fromisoformat(text).astimezone(UTC),
}


class BackupError(Exception):
    """`problem` names a sentence of the command line."""

    def __init__(self, problem: str, reason: object = "") -> None:
        super().__init__(reason)
        self.problem = problem


def write_archive(file: IO[bytes], schema: str, lines: Iterable[object]) -> None:
    made = datetime.now(UTC).replace(microsecond=0)
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    digest = hashlib.sha256()
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        for part in (
            [{"format": FORMAT, "version": VERSION, "schema": schema, "made": made}],
            lines,
        ):
            for line in part:
                content = encode(line).encode() + b"\n"
                digest.update(content)
                packed.write(content)
        packed.write(encode({"sha256": digest.hexdigest()}).encode() + b"\n")


class Archive:
    """Reads a backup once, packed or not. It is known to be whole only when `lines` has ended."""

    def __init__(self, file: BufferedReader) -> None:
        start = file.peek(len(_SQLITE))
        if start.startswith(_SQLITE):
            raise BackupError("is-database")
        self._digest = hashlib.sha256()
        self._lines = _lines(gzip.GzipFile(fileobj=file) if start.startswith(_GZIP) else file)
        first = next(self._lines, b"")
        self._digest.update(first)
        try:
            header = _parse(first)
            is_ours = header["format"] == FORMAT
        except (BackupError, LookupError, TypeError):
            is_ours = False
        if not is_ours:
            raise BackupError("foreign")
        if (version := header.get("version")) != VERSION:
            raise BackupError("newer" if isinstance(version, int) else "damaged")
        self.schema = str(header.get("schema"))

    def lines(self) -> Iterator[Any]:
        for content in self._lines:
            line = _parse(content)
            if isinstance(line, dict) and "sha256" in line:
                # Reading on to the end also checks gzip's own sum.
                if line["sha256"] == self._digest.hexdigest() and not next(self._lines, None):
                    return
                break
            self._digest.update(content)
            yield line
        raise BackupError("damaged")


def row_parser(kinds: Sequence[type]) -> Callable[[list[Any]], list[Any]]:
    """Gives a row of the file back the values that JSON has no type for."""
    parsers = [(place, _PARSERS[kind]) for place, kind in enumerate(kinds) if kind in _PARSERS]

    def parse(row: list[Any]) -> list[Any]:
        for place, parser in parsers:
            if row[place] is not None:
                row[place] = parser(row[place])
        return row

    return parse


def _as_text(value: bytes | date) -> str:
    if isinstance(value, datetime):  # SQLite does not keep the zone.
        value = value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)
    return value.hex() if isinstance(value, bytes) else value.isoformat()


def _lines(file: BufferedReader | gzip.GzipFile) -> Iterator[bytes]:
    """As they were written, even if an editor has saved them with its own line ends."""
    try:
        for line in iter(partial(file.readline, LONGEST_LINE), b""):
            if content := line.removeprefix(codecs.BOM_UTF8).strip():
                yield content + b"\n"
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise BackupError("damaged") from None


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line.decode())
    except (ValueError, RecursionError):
        raise BackupError("damaged") from None
