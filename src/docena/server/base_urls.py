"""The site's own address, as the owner types it or as a request shows it."""

from __future__ import annotations

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from pydantic import HttpUrl
from starlette.requests import Request


def read_base_url(text: str) -> str:
    """`text` as an ASCII address with a closing slash. Raises `ValueError` if it is not one."""
    url = HttpUrl(text)
    if url.username or url.query is not None or url.fragment is not None:
        raise ValueError(text)
    return re.sub(r"(?<!:)/+", "/", f"{url}/")


def requested_base_url(request: Request) -> str:
    """Only the path, unless the host is public: a proxy may send its own name for this server."""
    host, prefix = (request.headers.get(name, "") for name in ("host", "x-forwarded-prefix"))
    try:
        url = urlsplit(read_base_url(f"{request.scope['scheme']}://{host}/{prefix}"))
    except ValueError:
        return "/"
    return url.geturl() if _is_public(url.hostname or "") else url.path


def _is_public(host: str) -> bool:
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith((".localhost", ".local", ".internal"))
