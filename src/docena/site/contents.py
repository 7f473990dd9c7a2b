"""Everything that Docena serves apart from assets and the API. The export writes the same."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from urllib.parse import urlsplit

from docena.locales import DEFAULT_LANGUAGE, LANGUAGES, catalogue
from docena.rules import DEFAULT_GAME
from docena.rules.page_names import page_names
from docena.site.assets import asset_paths, built_text, favicon, offline_paths
from docena.site.hosting import Hosting
from docena.site.pages import PAGES, Page, content_security_policy, templates


def _top(base_url: str) -> str:
    return urlsplit(base_url).path or "/"


class Site:
    """`base_url` is the site's address with a closing slash, or empty when it is unknown."""

    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._renderers: dict[str, Callable[[str], str | bytes]] = {
            "index.html": partial(self._entrance, DEFAULT_LANGUAGE, "./"),
            "favicon.ico": lambda _base_url: favicon(),
            "service-worker.js": self._service_worker,
            "sitemap.xml": self._sitemap,
            "robots.txt": self._robots,
        }
        for language in LANGUAGES:
            self._renderers[f"{language}/manifest.webmanifest"] = partial(self._manifest, language)
            if hosting.static:
                self._renderers[f"{language}/index.html"] = partial(self._entrance, language, "../")
            for name in PAGES:
                for link in self._links(language, name):
                    self._renderers[hosting.file_at(link)] = partial(self._page, language, name)
        self.paths = tuple(self._renderers)
        self.content_security_policy = content_security_policy()

    def render(self, path: str, base_url: str) -> bytes:
        content = self._renderers[path](base_url)
        return content.encode() if isinstance(content, str) else content

    def not_found(self, language: str, base_url: str) -> bytes:
        # It answers at any depth, so its links cannot be relative.
        page = Page(self._hosting, language, "not-found", _top(base_url), base_url, self._version)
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

    def _entrance(self, language: str, root: str, base_url: str) -> str:
        return Page(self._hosting, language, "entrance", root, base_url, self._version).render()

    def _links(self, language: str, name: str) -> list[str]:
        """Every address that answers with the page, the one by its name first."""
        links = self._hosting.link(language, name), self._hosting.canonical_link(language, name)
        return list(dict.fromkeys(links))

    def _service_worker(self, _base_url: str) -> str:
        manifests = [path for path in self.paths if path.endswith(".webmanifest")]
        pages = [self._links(language, name) for language in LANGUAGES for name in PAGES]
        release = {
            "version": self._version,
            "pages": {"index.html": [], **{link: others for link, *others in pages}},
            "files": [*manifests, *offline_paths()],
            "languages": LANGUAGES,
            "names": page_names(),
            "defaultGame": DEFAULT_GAME,
        }
        return f"const RELEASE={json.dumps(release)};{built_text('service-worker.js')}\n"

    def _sitemap(self, base_url: str) -> str:
        # A sitemap may hold only absolute addresses.
        links = [
            base_url + self._hosting.canonical_link(language, name)
            for language in LANGUAGES
            for name in PAGES
            if base_url
        ]
        return templates().get_template("sitemap.xml").render(links=links)

    def _robots(self, base_url: str) -> str:
        sitemap = f"Sitemap: {base_url}sitemap.xml\n" if base_url else ""
        return f"User-agent: *\nDisallow: /api/\n{sitemap}"

    def _manifest(self, language: str, base_url: str) -> str:
        icons = [
            {"src": f"../{asset_paths()[f'icon-{size}.png']}", "sizes": f"{size}x{size}"}
            | {"type": "image/png", "purpose": purpose}
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ]
        manifest = {
            # One for every language. A browser gave this one to the first release's Spanish copies.
            "id": _top(base_url) + self._hosting.link(DEFAULT_LANGUAGE, DEFAULT_GAME),
            "name": "Docena",
            "description": catalogue(language)("site.tagline"),
            "lang": language,
            "scope": "../",
            # The mark leads on to the game last played: see client/features/play/entrance.ts.
            "start_url": f"../{self._hosting.link(language, DEFAULT_GAME)}#continue",
            "display": "standalone",
            "background_color": "#0f4d44",
            "theme_color": "#0a332d",
            "categories": ["games"],
            "icons": icons,
        }
        return json.dumps(manifest, ensure_ascii=False)
