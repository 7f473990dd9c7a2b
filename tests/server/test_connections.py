"""A real server's connections: offers to upgrade, and those that are open when it must stop."""

import json
import os
import re
import signal
import socket
import threading
from contextlib import ExitStack, contextmanager, suppress

import psycopg
import pytest

from docena.server.storage import read_location
from tests.server.hosts import running
from tests.server.players import MESSAGES, message

BODY = json.dumps(message()).encode()
SIZED = b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY)
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(BODY), BODY)
POST = f"POST {MESSAGES} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n".encode()
LAST = b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"

unix_only = pytest.mark.skipif(os.name == "nt", reason="There a signal kills")
on_postgresql = pytest.mark.parametrize(
    "address", [pytest.param("pg", marks=pytest.mark.postgres)], indirect=True
)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    file = tmp_path_factory.mktemp("server") / "docena.db"
    with running("serve", "--database", file, "--rate-factor", "100") as (process, client):
        yield client
        process.kill()
        assert process.stderr.read() == ""


@pytest.fixture(params=[signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def stop(request):
    def stop(process):
        process.send_signal(request.param)
        assert "Traceback" not in process.communicate(timeout=60)[1]
        assert process.returncode == 0

    # A shell's background job ignores SIGINT, and its children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield stop
    signal.signal(signal.SIGINT, before)


def connect(client):
    return socket.create_connection(("127.0.0.1", client.base_url.port), 60)


def statuses(connection):
    with connection.makefile("rb") as answers:
        return list(map(int, re.findall(rb"HTTP/1.1 (\d+)", answers.read())))


@pytest.mark.parametrize("protocol", [b"h2c", b"websocket", b"TLS/1.2"])
@pytest.mark.parametrize("body", [SIZED, CHUNKED], ids=["sized", "chunked"])
def test_an_upgrade_is_declined_and_the_connection_lives_on(client, protocol, body):
    offer = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: %s\r\n" % protocol
    get = b"GET /healthz HTTP/1.1\r\n" + offer + b"\r\n"
    with connect(client) as connection:
        connection.sendall((POST + offer + body) * 2 + get + LAST)
        assert statuses(connection) == [201, 201, 200, 200]


def test_a_body_may_come_after_the_offer_to_upgrade(client):
    offer = b"Connection: Upgrade, close\r\nUpgrade: h2c\r\nExpect: 100-continue\r\n"
    with connect(client) as connection:
        connection.sendall(POST + offer + SIZED.removesuffix(BODY))
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        connection.sendall(BODY)
        assert statuses(connection) == [201]


@unix_only
@pytest.mark.slow
def test_a_half_sent_request_is_told_to_come_back_when_the_server_stops(stop):
    with running("serve") as (process, client), connect(client) as connection:
        connection.sendall(POST + b"Expect: 100-continue\r\n" + SIZED[:-5])
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        stop(process)
        assert statuses(connection) == [503]


@contextmanager
def freezable(address):
    """The address by way of a relay, an event that freezes it, and one for a query left waiting."""
    url = read_location(address).url
    frozen, waiting = threading.Event(), threading.Event()

    def relay(source, target):
        with suppress(OSError):
            while (data := source.recv(65536)) and not frozen.is_set():
                target.sendall(data)
            if data:
                waiting.set()

    def accept():
        with suppress(OSError):
            while True:
                near = sockets.enter_context(listener.accept()[0])
                far = sockets.enter_context(socket.create_connection((url.host, url.port)))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=relay, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as sockets:
        threading.Thread(target=accept, daemon=True).start()
        yield address.replace(f":{url.port}/", f":{listener.getsockname()[1]}/"), frozen, waiting


@unix_only
@on_postgresql
def test_the_server_stops_while_postgresql_is_frozen(address, stop):
    with (
        freezable(address) as (relayed, frozen, waiting),
        running("serve", "--database", relayed) as (process, client),
        connect(client) as connection,
    ):
        assert client.post(MESSAGES, json=message()).status_code == 201
        frozen.set()
        connection.sendall(POST + SIZED)
        assert waiting.wait(60)
        stop(process)
        assert statuses(connection) == [503]


@unix_only
@on_postgresql
def test_the_server_stops_while_it_waits_to_migrate(address, stop):
    with psycopg.connect(address) as other:
        other.execute(f"SELECT pg_advisory_lock({int.from_bytes(b'docena')})")
        with running("serve", "--database", address) as (process, client):
            assert client.post(MESSAGES, json=message()).status_code == 503
            stop(process)
