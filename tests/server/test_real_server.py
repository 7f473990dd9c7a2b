"""`docena serve` and `docena export` as processes and files, with the real site."""

import itertools
import os
import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin, urlsplit

import httpx
import pytest

from docena.locales import LANGUAGES
from docena.rules import GAMES, MOST_MOVES
from docena.server.listening import LARGEST_HEAD, listen
from docena.server.storage.inbox import Inbox
from docena.server.storage.leaderboard import Contest, Leaderboard
from docena.server.storage.locations import default_location
from tests.cli.running import docena
from tests.server.hosts import running
from tests.server.players import DAY, MESSAGES, STANDINGS, bearer, message, result

LINK = re.compile(r'(?:href|src)="([^"#]+)"')


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Its database can never be opened, so all that uses it also shows the game needs none."""
    blocked = tmp_path_factory.mktemp("server") / "a file"
    blocked.touch()
    with running("serve", "--database", blocked / "docena.db", DOCENA_URL="") as (process, client):
        assert f"The database at {blocked}" in process.stderr.readline()
        yield client


def test_every_page_and_all_that_it_links_is_served(client):
    assert client.base_url.host == "127.0.0.1"
    links = set()
    for language, game in itertools.product(LANGUAGES, GAMES):
        page = client.get(f"/{language}/{game}")
        assert f'<html lang="{language}"' in page.text
        links.update(urljoin(str(page.url), link) for link in LINK.findall(page.text))
    own = [link for link in links if link.startswith(str(client.base_url))]
    assert any("/assets/" in link for link in own)
    for link in own:
        answer = client.get(link)
        assert answer.status_code == 200, link
        assert answer.headers["content-type"] != "application/octet-stream", link
    assert client.get(STANDINGS).status_code == 503


def test_head_has_no_body_and_a_missing_page_is_in_its_language(client):
    head = client.head("/es/spanish")
    assert (head.content, int(head.headers["content-length"]) > 1000) == (b"", True)
    missing = client.get("/en/no/such/page")
    assert (missing.status_code, '<html lang="en"' in missing.text) == (404, True)


def test_the_longest_link_fits_and_endless_headers_do_not(client):
    assert client.get("/es/spanish?deal=1&moves=" + "7H-13." * MOST_MOVES).status_code == 200
    with socket.create_connection(("127.0.0.1", client.base_url.port), 30) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nX: ".ljust(LARGEST_HEAD + 1, b"x"))
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_a_large_body_gets_its_answer_and_the_connection_lives_on(client):
    assert client.post(MESSAGES, content=b" " * 2_000_000).json()["error"] == "too-large"
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize("command", [["serve"], []])
def test_a_busy_port_is_refused_and_no_other_is_taken(command):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        status, out, err = docena(*command, "--port", port)
    assert (status, out) == (2, "")
    assert err.startswith(f"Port {port} is already in use.")


def test_docena_alone_opens_the_browser_logs_nothing_and_stops_cleanly(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text("import sys; print('opened', sys.argv[1])")
    with running(BROWSER=f'"{sys.executable}" "{browser}" %s') as (process, client):
        assert process.stdout.readline() == f"opened {client.base_url}\n"
        assert client.post(MESSAGES, json=message()).status_code == 201
        process.send_signal(signal.SIGTERM)
        assert process.communicate(timeout=30) == ("", "")
    if os.name != "nt":  # There the signal kills.
        file = default_location().file
        assert (process.returncode, list(file.parent.iterdir())) == (0, [file])
    assert "¡Hola!" in docena("inbox").out


def test_nothing_acknowledged_is_lost_when_one_of_two_servers_is_killed(address, database):
    serve = ("serve", "--database", address, "--rate-factor", "1000")
    with running(*serve) as (doomed, first), running(*serve) as (_, second):
        numbers = itertools.count()
        results, texts = [], []

        def send_until_it_dies():
            for number in itertools.islice(numbers, 500):
                if number == 60:
                    doomed.kill()
                try:
                    first.put(STANDINGS, headers=bearer(number), json=result()).raise_for_status()
                    results.append(number)
                    first.post(MESSAGES, json=message(text=str(number))).raise_for_status()
                    texts.append(str(number))
                except httpx.TransportError:
                    return

        result()  # Solved once, before the threads all ask for it.
        with ThreadPoolExecutor(4) as pool:
            for sender in [pool.submit(send_until_it_dies) for _ in range(4)]:
                sender.result()
        assert len(results) >= len(texts) >= 50
        assert all(second.get(STANDINGS, headers=bearer(one)).json()["mine"] for one in results)
    assert set(texts) <= {received.message.text for received in Inbox(database).read()}
    standings = Leaderboard(database).standings(Contest("bakers-dozen", DAY), "", 1000)
    assert standings.total == len(standings.entries)


def test_every_link_of_an_export_is_one_of_its_files(tmp_path):
    folder, base = tmp_path / "sitio web", "https://example.org/sub/"
    status, out, _ = docena("export", folder, "--url", base[:-1], "--contact", "yo@example.org")
    assert (status, len(out.splitlines())) == (0, 1)
    assert "yo@example.org" in (folder / "es/bakers-dozen/index.html").read_text("utf-8")
    assert f"{base}en/klondike/" in (folder / "sitemap.xml").read_text("utf-8")
    for page in folder.rglob("*.html"):
        here = base + page.relative_to(folder).as_posix()
        links = [urlsplit(urljoin(here, link)) for link in LINK.findall(page.read_text("utf-8"))]
        paths = [link.path for link in links if link.netloc == "example.org"]
        assert paths
        for path in paths:
            name = path.removeprefix("/sub/") + ("index.html" if path.endswith("/") else "")
            assert path.startswith("/sub/"), (page, path)
            assert (folder / name).is_file(), (page, path)


def test_an_export_names_what_is_in_its_way(tmp_path):
    (tmp_path / "index.html").write_text("Mi web")
    status, _, err = docena("export", tmp_path)
    assert (status, "index.html" in err, "--force" in err) == (2, True, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Mi web"]
    assert docena("export", tmp_path / "index.html").err.endswith("is not a folder.\n")
