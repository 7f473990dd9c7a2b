"""Text as editors and spreadsheets save it."""

from __future__ import annotations

from charset_normalizer import from_bytes

from docena.rules.errors import NotationError, problem

# Among all encodings, a few Spanish words fit too many.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """Raises `NotationError` for bytes that are not text."""
    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise NotationError(problem("not-text"))
    return str(match)
