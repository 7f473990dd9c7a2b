"""Addresses as people type them: the site's own, and those for mail."""

from __future__ import annotations

import re
from urllib.parse import quote

from starlette.requests import Request

LONGEST_ADDRESS = 254

# Accepts all that a browser's email field does, and letters beyond ASCII.
_ADDRESS = re.compile(r'[^\s@<>(),;:"\\]+@[^\s@<>(),;:"\\]+')
_HOST = r"(?:[a-z0-9_][a-z0-9_.-]{0,252}|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?"
_ORIGIN = re.compile(rf"https?://{_HOST}")


def read_base_url(text: str) -> str:
    """`text` as an ASCII address with a closing slash. Raises `ValueError` if it is not one."""
    scheme, _, rest = text.strip().partition("://")
    host, _, path = rest.partition("/")
    origin = f"{scheme}://{host.encode('idna').decode()}".lower()
    if not _ORIGIN.fullmatch(origin) or "?" in path or "#" in path:
        raise ValueError(text)
    return "/".join([origin, *(quote(part, safe="%") for part in path.split("/") if part), ""])


def requested_base_url(request: Request) -> str:
    """From the `Host` header, or "" when that holds anything but a host and a port."""
    origin = f"{request.scope['scheme']}://{request.headers.get('host', '').lower()}"
    return f"{origin}/" if _ORIGIN.fullmatch(origin) else ""


def is_mail_address(text: str) -> bool:
    return len(text) <= LONGEST_ADDRESS and text.isprintable() and bool(_ADDRESS.fullmatch(text))
