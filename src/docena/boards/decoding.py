"""Text as editors and spreadsheets save it."""

from __future__ import annotations

import codecs


def wide_encoding(start: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec for a file that starts with these bytes, if it needs one."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, the zero halves of spaces and digits give UTF-16 away.
    even, odd = start[0:64:2].count(0), start[1:64:2].count(0)
    if max(even, odd) > len(start[:64]) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1252."""
    if wide := wide_encoding(data):
        return data.decode(wide, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
