import json
import threading
from contextlib import ExitStack
from functools import partial
from http.server import ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from benchmarks.harness import chromium, serving
from tests.browser.driving import DESKTOP, HOLD_PARS, HOME_NETWORK_NAME, UNHURRIED, Tab
from tests.browser.hosting import QuietFiles

expect.set_options(timeout=20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test in a browser takes seconds, so the default run has only a few of each feature."""
    chosen_by_ci = {"quick", "upgrading", "other_browsers"}
    for item in items:
        marks = {mark.name for mark in item.iter_markers()}
        if "browser" in item.fixturenames and not marks & chosen_by_ci:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def database(tmp_path_factory):
    return str(tmp_path_factory.mktemp("server") / "docena.sqlite")


@pytest.fixture(scope="session")
def site(database):
    with serving("--database", database, "--rate-factor", "100") as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    # A name that is not localhost makes an insecure context, though it leads to loopback.
    with chromium([f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1"]) as browser:
        yield browser


@pytest.fixture
def after_tabs():
    """Clean-ups that wait until `device` has closed its tabs, which may still be fetching."""
    with ExitStack() as cleanups:
        yield cleanups


@pytest.fixture
def device(browser, site, after_tabs):
    """Makes a browser profile and returns its first tab. Any console error fails the test.

    A par costs a second of work, so each waits for `release_pars` unless `finds_pars` is set.
    Two quick taps make a double tap only with `hurries`.
    """
    contexts, errors = [], []

    def make(
        size=DESKTOP,
        settings=None,
        base=site,
        ignore=None,
        finds_pars=False,
        hurries=False,
        **options,
    ):
        options = {"locale": "es", "reduced_motion": "reduce", "service_workers": "block"} | options
        stored = {"version": 1, "offeredTutorial": True, "sound": False, "refusedCopy": True}
        stored |= settings or {}
        item = {"name": "docena.settings", "value": json.dumps(stored)}
        origin = "/".join(base.split("/")[:3])
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": [item]}]},
            **options,
        )
        contexts.append(context)
        context.add_init_script(HOLD_PARS + ("releasePars()" if finds_pars else ""))
        if not hurries:
            context.add_init_script(UNHURRIED)

        def log(message):
            if message.type == "error" and not (ignore and ignore in message.text):
                errors.append(message.text)

        context.on("console", log)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        return Tab(context.new_page(), base)

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(device):
    return device()


@pytest.fixture
def file_host(tmp_path, after_tabs):
    """A plain file server, the address of a folder in it, and that folder."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    after_tabs.callback(server.server_close)
    after_tabs.callback(server.shutdown)
    return server, f"http://127.0.0.1:{server.server_port}/games/docena/", tmp_path / "games/docena"
