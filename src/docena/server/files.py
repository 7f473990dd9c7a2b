"""Serves the pages and assets, leads near misses to them, and answers 404 to the rest."""

from __future__ import annotations

from functools import lru_cache
from urllib.parse import quote, urlsplit

from starlette.requests import Request
from starlette.responses import Response
from werkzeug.http import parse_accept_header

from docena.locales import DEFAULT_LANGUAGE, LANGUAGES
from docena.rules import DEFAULT_GAME
from docena.rules.page_names import page_names
from docena.server.base_urls import requested_base_url
from docena.server.resources import Resource
from docena.site.contents import Site
from docena.text import without_accents

# Pages name the host that they were asked from, and a visitor can send any host.
MOST_CACHED_PAGES = 128


class Files:
    """It never turns a request's path into a path on disk."""

    def __init__(self, site: Site, base_url: str) -> None:
        self._site = site
        self._base_url = base_url
        built = site.assets()
        self._assets = {
            name: Resource.asset(name, built) for name in built if not name.endswith((".br", ".gz"))
        }
        self._page = lru_cache(MOST_CACHED_PAGES)(self._render_page)
        self._not_found = lru_cache(MOST_CACHED_PAGES)(self._render_not_found)

    async def respond(self, request: Request) -> Response:
        path = request.path_params["path"]
        if path in self._assets:
            return self._assets[path].respond(request)
        base_url = self._base_url or requested_base_url(request)
        if path in self._site.paths:
            return self._page(path, base_url).respond(request)

        # client/features/offline/near-misses.ts does the same with no network.
        tidy = without_accents(path).lower().removesuffix("/index.html").strip("/")
        language, _, page = tidy.partition("/")
        mark = "#continue-here"
        if language not in LANGUAGES:
            language, page, mark = _preferred_language(request), tidy, "#continue"
        meant = f"{language}/{page or DEFAULT_GAME}"
        if meant not in self._site.paths:
            meant = f"{language}/{page_names().get(page, page)}"
        if meant in self._site.paths:
            response = _redirect(request, urlsplit(base_url).path + meant, "" if page else mark)
        else:
            response = self._not_found(language, base_url).respond(request, 404)
        response.headers.add_vary_header("Accept-Language")
        return response

    def _render_page(self, path: str, base_url: str) -> Resource:
        return Resource.page(path, self._site.render(path, base_url))

    def _render_not_found(self, language: str, base_url: str) -> Resource:
        return Resource.page("404.html", self._site.not_found(language, base_url))


def _preferred_language(request: Request) -> str:
    accepted = parse_accept_header(request.headers.get("accept-language"))
    names = (tag.partition("-")[0].lower() for tag, weight in accepted if weight)
    return next((name for name in names if name in LANGUAGES), DEFAULT_LANGUAGE)


def _redirect(request: Request, path: str, mark: str) -> Response:
    query = quote(request.scope["query_string"], safe="%&=+:/?@!$'()*,;")
    location = path + (f"?{query}" if query else "")
    # Only the page knows the game last played: see client/features/play/entrance.ts.
    if "text/html" in request.headers.get("accept", ""):
        location += mark
    return Response(None, 302, {"location": location, "cache-control": "no-cache"})
