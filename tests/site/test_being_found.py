"""What search engines, shared links and installed copies are told."""

import json
import re
import struct
from dataclasses import replace
from html.parser import HTMLParser
from urllib.parse import urljoin

import pytest

from docena.locales import LANGUAGES, catalogue
from docena.rules.page_names import page_names
from docena.site.contents import Site
from docena.site.hosting import Hosting
from docena.site.pages import PAGES, Page
from tests.server.hosts import visit_site

BASE = "https://example.org/play/"
SERVED, EXPORTED = Site(Hosting()), Site(Hosting(static=True))


class Head(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.text, self.meta, self.canonicals, self.translations = content.decode(), {}, [], {}
        self.feed(self.text)
        found = re.search(r'ld\+json">(.*?)</script>', self.text)
        self.facts = found and json.loads(found[1])

    def handle_starttag(self, tag, attributes):
        said = dict(attributes)
        if tag == "meta":
            self.meta[said.get("property", said.get("name"))] = said.get("content")
        elif said.get("rel") == "canonical":
            self.canonicals.append(said["href"])
        elif said.get("rel") == "alternate":
            self.translations[said["hreflang"]] = said["href"]


def head(link, site=SERVED, base=BASE):
    return Head(site.render(link + "index.html" * (site is EXPORTED), base))


@pytest.fixture(scope="module")
def visitor():
    return visit_site(SERVED)


@pytest.mark.parametrize(("site", "end"), [(SERVED, ""), (EXPORTED, "/")], ids=["served", "files"])
@pytest.mark.parametrize("name", PAGES)
def test_a_page_has_one_canonical_that_everything_agrees_with(site, end, name):
    links = {code: f"{code}/{catalogue(code)(f'address.{name}')}{end}" for code in LANGUAGES}
    whole = {code: BASE + link for code, link in links.items()}
    for language, link in links.items():
        page = head(link, site)
        assert head(f"{language}/{name}{end}", site).text == page.text
        assert page.canonicals == [page.meta["og:url"]] == [page.facts["url"]] == [BASE + link]
        assert page.translations == whole | {"x-default": whole["es"]}
        assert site.render("sitemap.xml", BASE).decode().count(f">{BASE}{link}<") == 1


def test_an_export_with_no_address_still_says_which_page_is_the_canonical():
    page = head("es/klondike/", EXPORTED, base="")
    assert page.canonicals == ["../../es/solitario/"]
    assert "og:image" not in page.meta


def test_a_missing_page_claims_no_address():
    assert Head(SERVED.not_found("es", BASE)).canonicals == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_address_is_plain_and_names_one_page_in_every_language(language):
    for name in PAGES:
        address = catalogue(language)(f"address.{name}")
        assert re.fullmatch("[a-z0-9-]+", address)
        assert page_names()[address] == page_names()[name] == name


@pytest.mark.parametrize("language", LANGUAGES)
def test_titles_and_descriptions_fit_a_search_result(language):
    for name in PAGES:
        meta = head(f"{language}/{name}").meta
        assert len(meta["og:title"]) <= 60
        assert len(meta["description"]) <= 160


def test_the_main_game_is_titled_in_the_words_that_people_search_for():
    title = head("es/bakers-dozen").meta["og:title"]
    assert all(words in title for words in ("Docena del panadero", "solitario", "Baker's Dozen"))


def test_each_page_has_a_small_wide_picture_of_its_own_that_is_not_kept_offline(visitor):
    pages = [head(f"{code}/{name}") for code in LANGUAGES for name in PAGES if name != "privacy"]
    pictures = {visitor.get("/" + one.meta["og:image"].removeprefix(BASE)).content for one in pages}
    assert len(pictures) == len(pages)
    for picture in pictures:
        assert struct.unpack(">2I", picture[16:24]) == (1200, 630)
        assert len(picture) < 80_000
    assert "preview-" not in visitor.get("/service-worker.js").text
    meta = head("es/solitario").meta
    assert (meta["og:locale"], meta["og:locale:alternate"]) == ("es_ES", "en_GB")
    assert meta["twitter:card"] == "summary_large_image"
    assert "Solitario clásico" in meta["og:image:alt"]


def test_the_top_of_an_export_has_a_preview_too():
    assert "preview-es-bakers-dozen" in head("", EXPORTED).meta["og:image"]


def test_structured_data_cannot_close_its_script():
    page = Page(Hosting(), "es", "solver", "../", BASE, "1")
    odd = "https://example.org/</script><b>/"
    assert Head(replace(page, base_url=odd).render().encode()).facts["url"].startswith(odd)


def test_the_favicon_is_served_and_exported(visitor):
    answer = visitor.get("/favicon.ico")
    icon = answer.content
    assert (answer.headers["content-type"], icon[:6]) == (
        "image/vnd.microsoft.icon",
        b"\0\0\1\0\3\0",
    )
    for entry in range(3):
        size, *_, start = struct.unpack_from("<4B2H2I", icon, 6 + 16 * entry)
        assert struct.unpack_from(">4s12xI", icon, start) == (b"\x89PNG", size)
    assert EXPORTED.render("favicon.ico", "") == icon


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/es/solitario/?deal=2", "/es/solitario?deal=2"),
        ("/Solitario", "/es/solitario"),
        ("/en/solitario", "/en/klondike"),
        ("/es/desafío-diario", "/es/desafio-diario"),
    ],
)
def test_near_misses_of_the_spanish_addresses_lead_to_the_page(visitor, path, meant):
    assert visitor.get(path).headers["location"] == meant


@pytest.mark.parametrize(("site", "end"), [(SERVED, ""), (EXPORTED, "/")], ids=["served", "files"])
def test_every_language_installs_as_the_app_that_the_first_release_did(site, end):
    for language in LANGUAGES:
        path = f"{language}/manifest.webmanifest"
        manifest = json.loads(site.render(path, BASE))
        assert urljoin("https://example.org", manifest["id"]) == f"{BASE}es/bakers-dozen{end}"
        start = urljoin(BASE + path, manifest["start_url"])
        assert start == f"{BASE}{language}/bakers-dozen{end}#continue"


@pytest.mark.parametrize("path", ["/es/solitario", "/sitemap.xml", "/robots.txt"])
def test_behind_a_proxy_that_passes_on_no_host_nothing_names_the_server(visitor, path):
    text = visitor.get(path, host="127.0.0.1:8013").text
    assert ("127.0.0.1" in text, 'rel="canonical"' in text) == (False, False)
