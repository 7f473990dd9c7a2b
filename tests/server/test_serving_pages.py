import pytest

from docena.server.base_urls import read_base_url
from docena.server.files import MOST_CACHED_PAGES
from tests.server.hosts import SCRIPT, SmallSite, visit_site

ASSET = "/assets/table.AAAA.js"


@pytest.fixture
def visitor():
    return visit_site()


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "es"),
        ("*", "es"),
        ("de-DE", "es"),
        ("EN-us", "en"),
        ("en-GB,es", "en"),
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("es;q=0.5, en; q=0.8", "en"),
        ("es-419,en;q=0.8", "es"),
        ("fr,en;q=0.1", "en"),
        ("en;q=0", "es"),
        ("en;q=much,,;", "es"),
        ("eng", "es"),
        ("*,en", "en"),
        ("*;q=0", "es"),
        ("en;q=nan,es;q=0.1", "es"),
        ("en;q=9,es", "es"),
        ("es;q=0.1,\ten", "en"),
    ],
)
def test_the_entrance_leads_to_the_visitors_language(visitor, header, language):
    answer = visitor.get("/?deal=5&board=%3A+KD%0A", accept_language=header)
    assert answer.status_code == 302
    assert answer.headers["location"] == f"/{language}/bakers-dozen?deal=5&board=%3A+KD%0A"
    assert answer.headers["vary"] == "Accept-Language"


def test_the_entrance_asks_a_browser_to_go_on_to_the_game_last_played(visitor):
    asked = {"/": "#continue", "/es/": "#continue-here", "/es/bakers-dozen/": ""}
    for path, mark in asked.items():
        answer = visitor.get(path, accept="text/html,*/*")
        assert answer.headers["location"] == f"/es/bakers-dozen{mark}"


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/es", "/es/bakers-dozen"),
        ("/en/", "/en/bakers-dozen"),
        ("/en/spanish/?deal=2", "/en/spanish?deal=2"),
        ("/en/spanish/index.html", "/en/spanish"),
        ("/EN/Spanish", "/en/spanish"),
        ("/spanish", "/es/spanish"),
    ],
)
def test_near_misses_lead_to_the_page(visitor, path, meant):
    assert visitor.get(path).headers["location"] == meant


@pytest.mark.parametrize(
    ("path", "header", "language"),
    [
        ("/en/nothing", "es", "en"),
        ("/es/nothing/", "en", "es"),
        ("/nothing", "en", "en"),
        ("//elsewhere.test/", "", "es"),
        ("/assets/", "", "es"),
        ("/assets/table.OLD.js", "", "es"),
        ("/assets/%2e%2e/assets/icon.BBBB.png", "", "es"),
        ("/%00", "", "es"),
    ],
)
def test_the_rest_is_not_found_in_the_right_language(visitor, path, header, language):
    answer = visitor.get(path, accept_language=header, if_none_match="*")
    assert (answer.status_code, answer.text) == (404, f"missing in {language}")
    assert answer.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize(
    ("accepted", "sent"),
    [
        ("gzip, br", "br"),
        ("gzip", "gzip"),
        ("br;q=0, *", "gzip"),
        ("identity", None),
        ("", None),
        ("gzip;q=0.1,identity;q=1", None),
        ("gzip;q=0.1", "gzip"),
        ("identity,gzip", "gzip"),
        ("*;q=0", None),
    ],
)
def test_the_best_accepted_encoding_is_sent(visitor, accepted, sent):
    for path, content in [(ASSET, SCRIPT), ("/es/spanish", b"es/spanish at http://docena.test/")]:
        answer = visitor.get(path, accept_encoding=accepted)
        assert (answer.headers.get("content-encoding"), answer.content) == (sent, content)
        assert answer.headers["vary"] == "Accept-Encoding"


@pytest.mark.parametrize(
    ("path", "kind", "caching"),
    [
        (ASSET, "text/javascript; charset=utf-8", "public, max-age=31536000, immutable"),
        ("/assets/icon.BBBB.png", "image/png", "public, max-age=31536000, immutable"),
        ("/es/spanish", "text/html; charset=utf-8", "no-cache"),
        ("/service-worker.js", "text/javascript; charset=utf-8", "no-cache"),
        ("/es/manifest.webmanifest", "application/manifest+json", "no-cache"),
    ],
)
def test_files_are_typed_cached_and_revalidated(visitor, path, kind, caching):
    headers = visitor.get(path).headers
    assert (headers["content-type"], headers["cache-control"]) == (kind, caching)
    assert visitor("HEAD", path).headers == headers
    again = visitor.get(path, if_none_match=f'"other", {headers["etag"]}')
    assert (again.status_code, again.content) == (304, b"")
    assert visitor.get(path, if_none_match='"other"').status_code == 200


@pytest.mark.parametrize("path", ["/", "/healthz", "/es/spanish", "/nothing", ASSET])
def test_every_answer_is_guarded_and_sets_no_cookie(visitor, path):
    headers = visitor.get(path).headers
    assert headers["content-security-policy"] == "default-src 'none'; frame-ancestors 'none'"
    assert headers["x-content-type-options"] == "nosniff"
    assert "set-cookie" not in headers


def test_pages_cannot_be_posted_to(visitor):
    answer = visitor("POST", "/es/spanish")
    assert (answer.status_code, set(answer.headers["allow"].split(", "))) == (405, {"GET", "HEAD"})


@pytest.mark.parametrize(
    "host",
    [
        *("127.0.0.1:8013", "localhost:8013", "[::1]:80", "0.0.0.0", "172.17.0.2:8013"),
        *("docena:8013", "host.docker.internal", 'a"><b>.org', "a b.org", ""),
    ],
)
def test_a_page_names_no_host_that_the_public_cannot_reach(visitor, host):
    assert visitor.get("/es/spanish", host=host).text == "es/spanish at /"


def test_a_proxy_tells_the_scheme_and_the_folder(visitor):
    told = {"host": "example.org", "x_forwarded_proto": "https", "x_forwarded_prefix": "/docena"}
    assert visitor.get("/es/spanish", **told).text == "es/spanish at https://example.org/docena/"
    for prefix in ("/docena", "//docena/", "/\\docena"):
        answer = visitor.get("/en", host="127.0.0.1", x_forwarded_prefix=prefix)
        assert answer.headers["location"] == "/docena/en/bakers-dozen"


def test_the_owners_address_wins_over_the_host():
    visitor = visit_site(base_url="https://example.org/sub/")
    assert visitor.get("/es/spanish").text == "es/spanish at https://example.org/sub/"
    assert visitor.get("/en").headers["location"] == "/sub/en/bakers-dozen"


def test_the_forwarded_scheme_is_believed_only_from_a_named_proxy():
    visitor = visit_site(proxies=["10.0.0.0/8"])
    schemes = {"10.1.2.3": "https", "::ffff:10.1.2.3": "https", "127.0.0.1": "http"}
    for address, scheme in schemes.items():
        answer = visitor.at(address).get("/es/spanish", x_forwarded_proto="https")
        assert answer.text == f"es/spanish at {scheme}://docena.test/"


def test_pages_are_rendered_once_and_the_cache_is_bounded():
    site = SmallSite()
    visitor = visit_site(site)
    visitor.get("/es/spanish?deal=1")
    visitor.get("/es/spanish?deal=2")
    assert site.renders == 1
    for number in range(MOST_CACHED_PAGES):
        visitor.get("/es/spanish", host=f"host{number}.test")
    visitor.get("/es/spanish")
    assert site.renders == MOST_CACHED_PAGES + 2


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTP://Example.org:81/Sub ", "http://example.org:81/Sub/"),
        ("https://straße.example", "https://xn--strae-oqa.example/"),
        ("https://año.example/mi juego//", "https://xn--ao-zja.example/mi%20juego/"),
    ],
)
def test_addresses_are_read_as_typed(typed, read):
    assert read_base_url(typed) == read_base_url(read) == read


@pytest.mark.parametrize(
    "typed", ["example.org", "ftp://a", "https://", "https://a/?b", "https://u:p@a"]
)
def test_other_addresses_are_refused(typed):
    with pytest.raises(ValueError):  # noqa: PT011 (the command makes the sentence)
        read_base_url(typed)
