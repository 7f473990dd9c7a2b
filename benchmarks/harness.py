"""A real server and a real Chromium, for the page's benchmarks and the browser tests."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

# A full Chromium starts a process for each of these in every new window, even with no screen.
_UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"


@contextmanager
def serving(*options: str) -> Iterator[str]:
    """The address of `docena serve` on a free loopback port, with a database of its own."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "docena", "serve", "--port", "0"]
        command += ["--database", str(Path(folder, "docena.sqlite")), *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                found = re.search(r"http://\S+/", server.stdout.readline() if server.stdout else "")
                if not found:
                    raise RuntimeError("docena serve did not start")
                yield found[0]
            finally:
                server.terminate()


def installed_chromium() -> str | None:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("DOCENA_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(flags: Sequence[str] = ()) -> Iterator[Browser]:
    """The Chromium on PATH or in DOCENA_CHROMIUM; else Playwright's own, fetched on first use."""
    with sync_playwright() as playwright:
        program = installed_chromium()
        if not program and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        # An emulated GPU is far slower than plain software drawing.
        arguments = ["--disable-gpu", "--disable-quic", f"--disable-features={_UNUSED}", *flags]
        yield playwright.chromium.launch(executable_path=program, args=arguments)


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def phone(browser: Browser) -> Page:
    """A new profile's tab, the size of a small phone, with touch."""
    context = browser.new_context(
        viewport={"width": 360, "height": 640},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
        service_workers="block",
    )
    return context.new_page()


def open_table(page: Page, address: str) -> None:
    page.goto(address)
    page.wait_for_selector("body[data-status]")
