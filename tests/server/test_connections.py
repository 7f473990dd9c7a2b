"""A real server's connections: offers to upgrade, and those that are open when it must stop."""

import json
import os
import re
import signal
import socket
import time
from contextlib import suppress

import pytest

from tests.server.hosts import running
from tests.server.players import MESSAGES, message

BODY = json.dumps(message()).encode()
SIZED = b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY)
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(BODY), BODY)
POST = f"POST {MESSAGES} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n".encode()
LAST = b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"

unix_only = pytest.mark.skipif(os.name == "nt", reason="There a signal kills")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    file = tmp_path_factory.mktemp("server") / "docena.db"
    with running("serve", "--database", file, "--rate-factor", "100") as (process, client):
        yield client
        process.kill()
        assert process.stderr.read() == ""


@pytest.fixture(params=[signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def stop(request):
    # A shell's background job ignores SIGINT, and its children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield request.param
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
    get = b"GET /healthz HTTP/1.1\r\nHost: x\r\n" + offer + b"\r\n"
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
def test_a_request_that_is_under_way_is_finished_when_the_server_stops(stop):
    with running("serve") as (process, client), connect(client) as connection:
        connection.sendall(POST + b"Expect: 100-continue\r\n" + SIZED[:-5])
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        process.send_signal(stop)
        with suppress(OSError):
            while True:  # Until it takes no more connections.
                connect(client).close()
                time.sleep(0.02)
        connection.sendall(SIZED[-5:])
        assert statuses(connection) == [201]
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)
