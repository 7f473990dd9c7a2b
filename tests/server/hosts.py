"""A small site, a client for an app in this process, and real `docena` processes."""

import asyncio
import gzip
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import brotli
import httpx
from starlette.routing import Mount, Router

from docena.server.api.routes import create_api
from docena.server.app import create_app
from docena.server.options import Options
from docena.server.storage.database import Database
from docena.server.storage.locations import default_location
from tests.cli.running import start
from tests.server.players import NOW

SCRIPT = b"console.log('docena');" * 50


class SmallSite:
    """Stands in for the real site where only the serving is under test."""

    content_security_policy = "default-src 'none'"
    paths = (
        *(
            f"{language}/{page}"
            for language in ("es", "en")
            for page in ("bakers-dozen", "spanish")
        ),
        "es/manifest.webmanifest",
        "service-worker.js",
    )

    def __init__(self):
        self.renders = 0
        self.built = {
            "assets/table.AAAA.js": SCRIPT,
            "assets/table.AAAA.js.gz": gzip.compress(SCRIPT),
            "assets/table.AAAA.js.br": brotli.compress(SCRIPT),
            "assets/icon.BBBB.png": b"picture",
        }

    def assets(self):
        return dict(self.built)

    def render(self, path, base_url):
        self.renders += 1
        return f"{path} at {base_url}".encode()

    def not_found(self, language, base_url):
        return f"missing in {language}".encode()


class Visitor:
    """Calls an ASGI app directly. No request touches a socket."""

    def __init__(self, app, address="127.0.0.1"):
        self.transport = httpx.ASGITransport(app, client=(address, 1))

    def __call__(self, method, path, **options):
        async def request():
            async with httpx.AsyncClient(transport=self.transport) as client:
                return await client.request(method, f"http://docena.test{path}", **options)

        return run(request())

    def at(self, address):
        return Visitor(self.transport.app, address)

    def get(self, path, **headers):
        return self("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})


def run(work):
    # Once a browser test has run, Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as other_thread:
        return other_thread.submit(asyncio.run, work).result()


def visit_api(database, address="127.0.0.1", now=lambda: NOW, **options):
    """A visitor to a new server's API, for whom the time stands still."""
    return Visitor(Router([Mount("/api", create_api(database, Options(**options), now))]), address)


def visit_site(site=None, database=None, **options):
    """A visitor to a whole server. Only the API and /readyz open the database."""
    database = database or Database(default_location())
    return Visitor(create_app(site or SmallSite(), database, Options(**options)))


@contextmanager
def running(*arguments, **variables):
    """A server process on a free loopback port, and a client for it."""
    port = [] if "--port" in arguments else ["--port", "0"]
    with start(*arguments, *port, **variables) as process:
        try:
            found = re.search(r"http://\S+/", process.stdout.readline())
            assert found, process.stderr.read()
            with httpx.Client(base_url=found[0], trust_env=False, timeout=30) as client:
                yield process, client
        finally:
            process.kill()
