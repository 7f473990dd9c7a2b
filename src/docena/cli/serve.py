"""`docena serve`, and `docena` alone, which also opens the browser."""

from __future__ import annotations

import errno
import ipaddress
import logging
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

from docena.cli.blocked_words import BlockedWordsOption, read_blocked_words
from docena.cli.databases import DatabaseOption, explain_outage, read_database
from docena.cli.i18n import InputError, complain, language, say
from docena.cli.mailing import read_mail_settings
from docena.cli.options import read_count
from docena.cli.owner_options import DEFAULT_PORT, UrlOption, read_url
from docena.server.app import create_app
from docena.server.listening import listen, run
from docena.server.options import THIS_COMPUTER, Options
from docena.server.storage.database import Database
from docena.server.storage.errors import UnavailableError
from docena.site.contents import Site
from docena.site.hosting import Hosting

LAST_PORT = 65535
LARGEST_RATE_FACTOR = 1_000_000


def _command(*, opens_browser: bool) -> Callable[..., None]:
    def command(
        host: Annotated[
            str, typer.Option(metavar="ADDRESS", help=say("cli.serve.host"))
        ] = "127.0.0.1",
        port: Annotated[str, typer.Option(metavar="NUMBER", help=say("cli.serve.port"))] = str(
            DEFAULT_PORT
        ),
        database: DatabaseOption = "",
        url: UrlOption = "",
        trust_proxy: Annotated[
            list[str] | None, typer.Option(metavar="ADDRESS", help=say("cli.serve.trust-proxy"))
        ] = None,
        rate_factor: Annotated[
            str, typer.Option(metavar="N", help=say("cli.serve.rate-factor"))
        ] = "1",
        blocked_words: BlockedWordsOption = "",
        no_copies: Annotated[
            bool,
            typer.Option("--no-copies", envvar="DOCENA_NO_COPIES", help=say("cli.serve.no-copies")),
        ] = False,
        access_log: Annotated[
            bool, typer.Option("--access-log", help=say("cli.serve.access-log"))
        ] = False,
    ) -> None:
        options = Options(
            base_url=read_url(url),
            proxies=_read_proxies(trust_proxy or []) or THIS_COMPUTER,
            rate_factor=read_count(rate_factor, "--rate-factor", LARGEST_RATE_FACTOR),
            keeps_copies=not no_copies,
            blocked_words=read_blocked_words(blocked_words),
            language=language(),
            mail=read_mail_settings(),
        )
        location = read_database(database)
        with _listen(host, _read_port(port)) as listener, Database(location) as store:
            address = _own_url(listener)
            site = Site(Hosting(without_copies=no_copies))
            app = create_app(site, store, replace(options, own_url=address))
            # The game needs no database, so it waits for none.
            threading.Thread(target=_prepare, args=[store], daemon=True).start()
            logging.basicConfig(format="%(asctime)s %(message)s")
            # Stop as for Ctrl-C, which closes the database and leaves SQLite as a single file.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            _announce(listener, options)
            if opens_browser:
                # A browser that runs in the terminal does not return until it is closed.
                threading.Thread(target=_open_browser, args=[address], daemon=True).start()
            with suppress(KeyboardInterrupt):
                run(app, listener, access_log=access_log)

    return command


play = _command(opens_browser=True)
serve = _command(opens_browser=False)


def _read_port(text: str) -> int:
    digits = text.strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) < 6 and int(digits) <= LAST_PORT):
        raise InputError(say("cli.serve.bad-port", text=text[:20]))
    return int(digits)


def _read_proxies(given: list[str]) -> list[str]:
    networks = []
    for text in " ".join(given).replace(",", " ").split():
        try:
            networks.append(str(ipaddress.ip_network(text, strict=False)))
        except ValueError:
            raise InputError(say("cli.serve.bad-proxy", text=text[:60])) from None
    return networks


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host.strip().strip("[]"), port)
    except (socket.gaierror, UnicodeError):
        raise InputError(say("cli.serve.bad-host", text=host[:60])) from None
    except OSError as error:
        keys = {
            errno.EADDRINUSE: "busy-port",
            errno.EACCES: "forbidden-port",
            errno.EADDRNOTAVAIL: "bad-host",
        }
        key = keys.get(error.errno or 0, "cannot-listen")
        blanks = {"port": port, "text": host[:60], "reason": error.strerror}
        raise InputError(say(f"cli.serve.{key}", **blanks)) from None


def _prepare(database: Database) -> None:
    try:
        database.prepare()
    except UnavailableError as error:
        complain(explain_outage(database.location, error), say("cli.serve.plays-on"))


def _own_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    name = "127.0.0.1" if _is_everywhere(listener) else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}/"


def _is_everywhere(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_unspecified


def _announce(listener: socket.socket, options: Options) -> None:
    print(say("cli.serve.ready", address=_own_url(listener)), flush=True)
    if _is_everywhere(listener):
        print(say("cli.serve.everywhere", port=listener.getsockname()[1]), flush=True)
    if options.mail:
        print(say("cli.mail.on", address=options.mail.recipient), flush=True)


def _open_browser(address: str) -> None:
    if not webbrowser.open(address):
        complain(say("cli.serve.no-browser", address=address))
