"""A reverse proxy that wants a Basic password, as an owner might put before a family's site."""

import threading
from base64 import b64encode
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


@contextmanager
def guarded(site, username, password):
    """The proxy's address."""
    expected = "Basic " + b64encode(f"{username}:{password}".encode()).decode()

    class Guard(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.headers.get("Authorization") != expected:
                self.answer(401, [("WWW-Authenticate", 'Basic realm="casa"')], b"")
                return
            with closing(HTTPConnection(urlsplit(site).netloc)) as upstream:
                upstream.request(self.command, self.path, body, dict(self.headers))
                reply = upstream.getresponse()
                self.answer(reply.status, reply.getheaders(), reply.read())

        do_GET = do_POST = do_PUT = do_DELETE = relay  # noqa: N815

        def answer(self, status, headers, body):
            self.send_response_only(status)
            for name, value in headers:
                if name.lower() != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Guard) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
