"""Serves the pages and assets, leads near misses to them, and answers 404 to the rest."""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote, urlsplit

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

from docena.locales import LANGUAGES
from docena.rules import DEFAULT_GAME
from docena.rules.page_names import page_names
from docena.server.addresses import requested_base_url
from docena.server.preferences import preferred_language
from docena.server.resources import COMPRESSED_SUFFIXES, Resource
from docena.site.contents import Site

# Pages name the host that they were asked from, and a visitor can send any host.
MOST_CACHED_PAGES = 128


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Files:
    """An ASGI app. It never turns a request's path into a path on disk."""

    def __init__(self, site: Site, asset_folder: Path, base_url: str) -> None:
        self._site = site
        self._base_url = base_url
        self._root = urlsplit(base_url).path or "/"
        self._paths = frozenset(site.paths)
        self._assets = {
            f"assets/{file.name}": Resource.asset(file)
            for file in asset_folder.iterdir()
            if file.suffix not in COMPRESSED_SUFFIXES.values()
        }
        self._page = lru_cache(MOST_CACHED_PAGES)(self._render_page)
        self._not_found = lru_cache(len(LANGUAGES) * 4)(self._render_not_found)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._respond(Request(scope))(scope, receive, send)

    def _respond(self, request: Request) -> Response:
        if request.method not in ("GET", "HEAD"):
            return PlainTextResponse("Method not allowed\n", 405, {"allow": "GET, HEAD"})
        path = request.scope["path"].removeprefix("/")
        if path in self._assets:
            return self._assets[path].respond(request)
        if path == "healthz":
            return PlainTextResponse("ok\n", headers={"cache-control": "no-store"})
        base_url = self._base_url or requested_base_url(request)
        if path in self._paths:
            return self._page(path, base_url).respond(request)

        # client/features/offline/near-misses.ts does the same with no network.
        tidy = _without_accents(path).lower().removesuffix("/index.html").strip("/")
        language, _, page = tidy.partition("/")
        mark = "#continue-here"
        if language not in LANGUAGES:
            mark = "#continue"
            language, page = preferred_language(request.headers.get("accept-language", "")), tidy
        meant = f"{language}/{page or DEFAULT_GAME}"
        if meant not in self._paths:
            meant = f"{language}/{page_names().get(page, page)}"
        if meant in self._paths:
            response = self._redirect(request, meant, "" if page else mark)
        else:
            response = self._not_found(language, base_url).respond(request, 404)
        response.headers.add_vary_header("Accept-Language")
        return response

    def _redirect(self, request: Request, path: str, mark: str) -> Response:
        query = quote(request.scope["query_string"], safe="%&=+:/?@!$'()*,;")
        location = self._root + path + (f"?{query}" if query else "")
        # Only the page knows the game last played: see client/features/play/entrance.ts.
        if "text/html" in request.headers.get("accept", ""):
            location += mark
        return Response(None, 302, {"location": location, "cache-control": "no-cache"})

    def _render_page(self, path: str, base_url: str) -> Resource:
        return Resource.rendered(path, self._site.render(path, base_url))

    def _render_not_found(self, language: str, base_url: str) -> Resource:
        return Resource.rendered("404.html", self._site.not_found(language, base_url))
