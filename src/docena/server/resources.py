"""A file held in memory in each encoding, ready to be sent."""

from __future__ import annotations

import gzip
import hashlib
import mimetypes
from collections.abc import Mapping

import brotli
from starlette.requests import Request
from starlette.responses import Response
from werkzeug.http import parse_accept_header, parse_etags

# Python's own table, since the module's functions believe a Windows registry that may be wrong.
_MEDIA_TYPES = mimetypes.MimeTypes()
_MEDIA_TYPES.add_type("font/woff2", ".woff2")
_MEDIA_TYPES.add_type("image/webp", ".webp")
_MEDIA_TYPES.add_type("text/javascript", ".js")


class Resource:
    def __init__(self, name: str, bodies: Mapping[str, bytes], caching: str) -> None:
        """`bodies` is keyed by encoding, the best first and `identity` last."""
        self._bodies = bodies
        self._media_type = _MEDIA_TYPES.guess_type(name)[0] or "text/html"
        self._tag = hashlib.sha256(bodies["identity"]).hexdigest()[:20]
        # The tag is weak because it stands for every encoding.
        tag = f'W/"{self._tag}"'
        self._headers = {"etag": tag, "cache-control": caching, "vary": "Accept-Encoding"}

    @classmethod
    def page(cls, name: str, body: bytes) -> Resource:
        # Quality 11 is three times slower for 2% less, and a visitor is waiting.
        bodies = {"br": brotli.compress(body, quality=10), "gzip": gzip.compress(body, mtime=0)}
        return cls(name, bodies | {"identity": body}, "no-cache")

    @classmethod
    def asset(cls, name: str, built: Mapping[str, bytes]) -> Resource:
        copies = {"br": f"{name}.br", "gzip": f"{name}.gz", "identity": name}
        bodies = {encoding: built[copy] for encoding, copy in copies.items() if copy in built}
        return cls(name, bodies, "public, max-age=31536000, immutable")

    def respond(self, request: Request, status: int = 200) -> Response:
        known = parse_etags(request.headers.get("if-none-match"))
        if status == 200 and known.contains_weak(self._tag):
            return Response(status_code=304, headers=self._headers)
        accepted = parse_accept_header(request.headers.get("accept-encoding"))
        encoding = accepted.best_match(self._bodies, default="identity")
        headers = self._headers | ({} if encoding == "identity" else {"content-encoding": encoding})
        return Response(self._bodies[encoding], status, headers, self._media_type)
