"""Everything that Docena serves apart from assets and the API. The export writes the same."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from urllib.parse import urlsplit

from docena.locales import LANGUAGES, catalogue
from docena.rules import DEFAULT_GAME
from docena.web.assets import asset_paths, built_text
from docena.web.hosting import Hosting
from docena.web.pages import PAGES, Page, content_security_policy, templates

__all__ = ["Hosting", "Site"]


class Site:
    """`base_url` is the site's address with a closing slash, or empty when it is unknown."""

    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._renderers: dict[str, Callable[[str], str]] = {
            "index.html": self._entrance,
            "service-worker.js": self._service_worker,
            "sitemap.xml": self._sitemap,
            "robots.txt": self._robots,
        }
        for language in LANGUAGES:
            self._renderers[f"{language}/manifest.webmanifest"] = partial(self._manifest, language)
            for name in PAGES:
                self._renderers[hosting.file(language, name)] = partial(self._page, language, name)
        self.paths = tuple(self._renderers)
        self.content_security_policy = content_security_policy()

    def render(self, path: str, base_url: str) -> bytes:
        return self._renderers[path](base_url).encode()

    def not_found(self, language: str, base_url: str) -> bytes:
        # It answers at any depth, so its links cannot be relative.
        root = urlsplit(base_url).path or "/"
        page = Page(self._hosting, language, "not-found", root, base_url, self._version)
        return page.render().encode()

    @cached_property
    def _version(self) -> str:
        """Changes with anything that can change a page, so that offline copies never mix."""
        digest = hashlib.sha256(repr(self._hosting).encode())
        for file in sorted(Path(__file__).resolve().parent.parent.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.read_bytes())
        return digest.hexdigest()[:12]

    def _page(self, language: str, name: str, base_url: str) -> str:
        root = "../../" if self._hosting.static else "../"
        return Page(self._hosting, language, name, root, base_url, self._version).render()

    def _entrance(self, base_url: str) -> str:
        return Page(self._hosting, LANGUAGES[0], "entrance", "./", base_url, self._version).render()

    def _page_links(self) -> list[str]:
        return [self._hosting.link(language, name) for language in LANGUAGES for name in PAGES]

    def _service_worker(self, _base_url: str) -> str:
        manifests = [path for path in self.paths if path.endswith(".webmanifest")]
        release = {
            "version": self._version,
            "pages": ["index.html", *self._page_links()],
            "files": [*manifests, *asset_paths().values()],
        }
        return f"const RELEASE={json.dumps(release)};{built_text('service-worker.js')}\n"

    def _sitemap(self, base_url: str) -> str:
        # A sitemap may hold only absolute addresses.
        links = [base_url + link for link in self._page_links()] if base_url else []
        return templates().get_template("sitemap.xml").render(links=links)

    def _robots(self, base_url: str) -> str:
        sitemap = f"Sitemap: {base_url}sitemap.xml\n" if base_url else ""
        return f"User-agent: *\nDisallow: /api/\n{sitemap}"

    def _manifest(self, language: str, _base_url: str) -> str:
        icons = [
            {"src": f"../{asset_paths()[f'icon-{size}.png']}", "sizes": f"{size}x{size}"}
            | {"type": "image/png", "purpose": purpose}
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ]
        manifest = {
            "name": "Docena",
            "description": catalogue(language)("site.tagline"),
            "lang": language,
            "scope": "../",
            "start_url": f"../{self._hosting.link(language, DEFAULT_GAME)}",
            "display": "standalone",
            "background_color": "#0f4d44",
            "theme_color": "#0a332d",
            "categories": ["games"],
            "icons": icons,
        }
        return json.dumps(manifest, ensure_ascii=False)
