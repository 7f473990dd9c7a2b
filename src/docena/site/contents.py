"""Everything that Docena serves apart from the API. The export writes the same."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from urllib.parse import urlsplit

from docena.boards.vocabulary import VOCABULARY
from docena.locales import DEFAULT_LANGUAGE, LANGUAGES, catalogue
from docena.rules import DEFAULT_GAME
from docena.rules.page_names import page_names
from docena.site.assets import asset_files, asset_paths, built_text, favicon, offline_paths
from docena.site.hosting import Hosting
from docena.site.pages import (
    BOARD_FILES,
    CLIENT_FILES,
    PAGES,
    TABLE_FILES,
    Page,
    content_security_policy,
    templates,
)


def _top(base_url: str) -> str:
    return urlsplit(base_url).path or "/"


def _whole(base_url: str) -> str:
    """Previews and sitemaps can use only whole addresses."""
    return base_url if urlsplit(base_url).netloc else ""


class Site:
    """`base_url` is the site's address with a closing slash, or only its path."""

    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._renderers: dict[str, Callable[[str], str | bytes]] = {
            "index.html": partial(self._page, DEFAULT_LANGUAGE, "entrance", "./"),
            "favicon.ico": lambda _base_url: favicon(),
            "service-worker.js": self._service_worker,
            "sitemap.xml": self._sitemap,
            "robots.txt": self._robots,
        }
        for language in LANGUAGES:
            self._renderers[f"{language}/manifest.webmanifest"] = partial(self._manifest, language)
            self._renderers[f"{language}/board-words.json"] = partial(self._board_words, language)
            self._renderers[f"{language}/sentences.json"] = partial(self._sentences, language)
            if hosting.static:
                entrance = partial(self._page, language, "entrance", "../")
                self._renderers[f"{language}/index.html"] = entrance
            for name in PAGES:
                page = partial(self._page, language, name, "../../" if hosting.static else "../")
                for link in self._links(language, name):
                    self._renderers[link + "index.html" if hosting.static else link] = page
        self.paths = tuple(self._renderers)
        self.content_security_policy = content_security_policy()

    def assets(self) -> dict[str, bytes]:
        return asset_files()

    def render(self, path: str, base_url: str) -> bytes:
        content = self._renderers[path](base_url)
        return content.encode() if isinstance(content, str) else content

    def not_found(self, language: str, base_url: str) -> bytes:
        # It answers at any depth, so its links cannot be relative.
        return self._page(language, "not-found", _top(base_url), base_url).encode()

    @cached_property
    def _version(self) -> str:
        """Changes with anything that can change a page, so that offline copies never mix."""
        digest = hashlib.sha256(repr(self._hosting).encode())
        for file in sorted(Path(__file__).resolve().parent.parent.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.read_bytes())
        return digest.hexdigest()[:12]

    def _page(self, language: str, name: str, root: str, base_url: str) -> str:
        return Page(self._hosting, language, name, root, _whole(base_url), self._version).render()

    def _links(self, language: str, name: str) -> list[str]:
        """Every address that answers with the page, the one by its name first."""
        links = self._hosting.link(language, name), self._hosting.canonical_link(language, name)
        return list(dict.fromkeys(links))

    def _service_worker(self, _base_url: str) -> str:
        data = [path for path in self.paths if path.endswith((".webmanifest", ".json"))]
        pages = [self._links(language, name) for language in LANGUAGES for name in PAGES]
        release = {
            "version": self._version,
            "pages": {"index.html": [], **{link: others for link, *others in pages}},
            "files": [*data, *offline_paths()],
            "languages": LANGUAGES,
            "names": page_names(),
            "defaultGame": DEFAULT_GAME,
        }
        return f"const RELEASE={json.dumps(release)};{built_text('service-worker.js')}\n"

    def _sitemap(self, base_url: str) -> str:
        links = [
            base_url + self._hosting.canonical_link(language, name)
            for language in LANGUAGES
            for name in PAGES
            if _whole(base_url)
        ]
        return templates().get_template("sitemap.xml").render(links=links)

    def _robots(self, base_url: str) -> str:
        sitemap = f"Sitemap: {base_url}sitemap.xml\n" if _whole(base_url) else ""
        return f"User-agent: *\nDisallow: /api/\n{sitemap}"

    def _sentences(self, language: str, _base_url: str) -> str:
        """What a game's page needs only for its second script."""
        every, first = (catalogue(language).files(*files) for files in (CLIENT_FILES, TABLE_FILES))
        later = {key: text for key, text in every.items() if key not in first}
        return json.dumps(later, ensure_ascii=False)

    def _board_words(self, language: str, _base_url: str) -> str:
        """What a game's page needs only to read a link to a board."""
        words = {"boardWords": VOCABULARY, "sentences": catalogue(language).files(*BOARD_FILES)}
        return json.dumps(words, ensure_ascii=False)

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
