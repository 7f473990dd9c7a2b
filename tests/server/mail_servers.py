"""A real SMTP server on loopback, which a test can stop, start and make refuse things."""

import queue
import socket
import ssl
import subprocess
from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

OWNER = "owner@example.org"


class MailServer:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.variables = {
            "DOCENA_SMTP_HOST": "127.0.0.1",
            "DOCENA_SMTP_PORT": str(self.port),
            "DOCENA_MAIL_TO": OWNER,
        }
        self.refusals = {}
        """The answer to a mail that holds these bytes."""
        self._accepted = queue.SimpleQueue()

    @contextmanager
    def up(self, **options):
        controller = Controller(self, "127.0.0.1", self.port, ready_timeout=30, **options)
        controller.start()
        try:
            yield
        finally:
            controller.stop()

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802 (aiosmtpd's name)
        for words, answer in self.refusals.items():
            if words in envelope.content:
                return answer
        self._accepted.put(envelope)
        return "250 OK"

    def next_mail(self):
        envelope = self._accepted.get(timeout=60)
        assert envelope.rcpt_tos == [OWNER]
        return message_from_bytes(envelope.content.replace(b"\r\n", b"\n"), policy=policy.default)

    def mails(self):
        """Those that have come since the last look."""
        return [self.next_mail() for _ in range(self._accepted.qsize())]


def certified(folder, name):
    """A server's TLS context for `name`, and the file that makes a client trust it."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-keyout", key, "-out", certificate, "-addext", f"subjectAltName={name}"]
    subprocess.run([*command.split(), *files], check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    return context, str(certificate)


def accepting(password):
    def authenticate(_server, _session, _envelope, _mechanism, given):
        is_right = (given.login, given.password) == (b"me", password.encode())
        return AuthResult(success=is_right, handled=False)

    return authenticate
