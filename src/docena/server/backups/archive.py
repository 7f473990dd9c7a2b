"""The backup file: gzipped JSON Lines, the same for either engine.

    {"format": "docena-database", "version": 1, "schema": "0005", "made": "2027-01-31T04:00:00Z"}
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
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from itertools import chain
from typing import IO, Any

from docena.server.storage.migrating import revisions
from docena.server.storage.tables import in_utc

FORMAT = "docena-database"
VERSION = 1
LONGEST_LINE = 1024 * 1024  # A row comes from a request, which is far smaller.


class BackupError(Exception):
    """`problem` names a sentence of the command line, and `blanks` fill it."""

    def __init__(self, problem: str, **blanks: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.blanks = blanks


def write_archive(file: IO[bytes], schema: str, lines: Iterable[object]) -> None:
    made = datetime.now(UTC).replace(microsecond=0)
    header = {"format": FORMAT, "version": VERSION, "schema": schema, "made": made}
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    digest = hashlib.sha256()
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        for line in chain([header], lines):
            content = encode(line).encode() + b"\n"
            digest.update(content)
            packed.write(content)
        packed.write(encode({"sha256": digest.hexdigest()}).encode() + b"\n")


def read_archive(file: IO[bytes]) -> Iterator[Any]:
    """The tables' lines and rows. The file is known to be whole only once they have ended."""
    try:
        lines = _lines(file)
        first = next(lines, b"")
        _check_header(first)
        digest = hashlib.sha256(first)
        for content in lines:
            line = json.loads(content)
            if "sha256" in line and isinstance(line, dict):
                # Reading on to the end also checks gzip's own sum.
                if line["sha256"] == digest.hexdigest() and not next(lines, None):
                    return
                break
            digest.update(content)
            yield line
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, TypeError):
        raise BackupError("damaged") from None
    raise BackupError("damaged")


def _check_header(line: bytes) -> None:
    if line.startswith(b"SQLite format 3"):
        raise BackupError("is-database")
    if not line.startswith(b'{"format":"%s"' % FORMAT.encode()):
        raise BackupError("foreign")
    header = json.loads(line)
    if header.get("version") != VERSION or header.get("schema") not in revisions():
        raise BackupError("newer")


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    """As they were written, even if the file was unpacked and saved with other line ends."""
    file.seek(0)
    is_packed = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    source = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    while line := source.readline(LONGEST_LINE):
        if content := line.removeprefix(codecs.BOM_UTF8).strip():
            yield content + b"\n"


def _as_text(value: bytes | date) -> str:
    if isinstance(value, bytes):
        return value.hex()
    return (in_utc(value) if isinstance(value, datetime) else value).isoformat()
