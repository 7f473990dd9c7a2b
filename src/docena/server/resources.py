"""A file held in memory in each encoding, ready to be sent."""

from __future__ import annotations

import gzip
import hashlib
from pathlib import Path, PurePosixPath

import brotli
from starlette.requests import Request
from starlette.responses import Response

from docena.server.preferences import preferred_encoding

COMPRESSED_SUFFIXES = {"br": ".br", "gzip": ".gz"}

# Not from `mimetypes`, which believes a Windows registry that may call JavaScript plain text.
_MEDIA_TYPES = {
    "": "text/html",
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".txt": "text/plain",
    ".json": "application/json",
    ".map": "application/json",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".ico": "image/x-icon",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class Resource:
    def __init__(self, name: str, bodies: dict[str, bytes], caching: str) -> None:
        """`bodies` is keyed by encoding, the best first, with "" for the plain one."""
        self._bodies = bodies
        self._encodings = [encoding for encoding in bodies if encoding]
        self._media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self._tag = f'"{hashlib.sha256(bodies[""]).hexdigest()[:20]}"'
        # The tag is weak because it stands for every encoding.
        self._headers = {
            "etag": f"W/{self._tag}",
            "cache-control": caching,
            "vary": "Accept-Encoding",
        }

    @classmethod
    def rendered(cls, name: str, body: bytes) -> Resource:
        # Quality 11 is three times slower for 2% less, and a visitor is waiting.
        bodies = {"br": brotli.compress(body, quality=10), "gzip": gzip.compress(body, mtime=0)}
        return cls(name, {**bodies, "": body}, "no-cache")

    @classmethod
    def asset(cls, file: Path) -> Resource:
        copies = {name: Path(f"{file}{suffix}") for name, suffix in COMPRESSED_SUFFIXES.items()}
        bodies = {name: copy.read_bytes() for name, copy in copies.items() if copy.exists()}
        caching = "public, max-age=31536000, immutable"
        return cls(file.name, {**bodies, "": file.read_bytes()}, caching)

    def respond(self, request: Request, status: int = 200) -> Response:
        known = request.headers.get("if-none-match", "")
        if status == 200 and (self._tag in known or known == "*"):
            return Response(status_code=304, headers=self._headers)
        encoding = preferred_encoding(request.headers.get("accept-encoding", ""), self._encodings)
        headers = {**self._headers, "content-encoding": encoding} if encoding else self._headers
        return Response(self._bodies[encoding], status, headers, self._media_type)
