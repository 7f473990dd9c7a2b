"""The mail settings. They come from the environment, so that no password is on a command line."""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from docena.server.addresses import LONGEST_ADDRESS

HOST = "DOCENA_SMTP_HOST"
PORT = "DOCENA_SMTP_PORT"
SECURITY = "DOCENA_SMTP_SECURITY"
USER = "DOCENA_SMTP_USER"
PASSWORD = "DOCENA_SMTP_PASSWORD"
RECIPIENT = "DOCENA_MAIL_TO"
SENDER = "DOCENA_MAIL_FROM"
VARIABLES = (HOST, PORT, SECURITY, USER, PASSWORD, RECIPIENT, SENDER)

_USUAL_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_LOCAL_PART = re.compile(rf"{_ATOM}(\.{_ATOM})*")
_DOMAIN = re.compile(r"[\w-]+(\.[\w-]+)*", re.ASCII)


class SettingError(Exception):
    """Holds no value, since a password may have been put in the wrong variable."""

    def __init__(self, problem: str, variable: str) -> None:
        super().__init__(f"{variable}: {problem}")
        self.problem = problem
        self.variable = variable


@dataclass(frozen=True, slots=True)
class Settings:
    host: str
    port: int
    security: str
    user: str
    password: str = field(repr=False)
    sender: str
    recipient: str


def read_settings(environment: Mapping[str, str]) -> Settings | None:
    """None when mail is off. Settings that are half made raise `SettingError`."""
    given = {name: environment.get(name, "").strip() for name in VARIABLES}
    if not any(given.values()):
        return None
    needed = [HOST, RECIPIENT, *([USER, PASSWORD] if given[USER] or given[PASSWORD] else [])]
    for name in needed:
        if not given[name]:
            raise SettingError("missing", name)
    host, is_loopback = _read_host(given[HOST])
    port = _read_port(given[PORT]) if given[PORT] else None
    usual = "tls" if port == _USUAL_PORTS["tls"] else "none" if is_loopback else "starttls"
    security = given[SECURITY].lower() or usual
    if security not in _USUAL_PORTS:
        raise SettingError("bad-security", SECURITY)
    recipient = _read_address(given[RECIPIENT], RECIPIENT)
    return Settings(
        host=host,
        port=port or _USUAL_PORTS[security],
        security=security,
        user=given[USER],
        password=environment.get(PASSWORD, ""),
        sender=_read_address(given[SENDER], SENDER) if given[SENDER] else recipient,
        recipient=recipient,
    )


def header_address(text: str) -> str | None:
    """`text` as one plain ASCII address, if it is one and a header cannot read it as more."""
    local_part, _, domain = text.strip().partition("@")
    address = f"{local_part}@{_ascii_domain(domain)}"
    # "=?" opens an encoded word, which can hide any text.
    is_plain = _LOCAL_PART.fullmatch(local_part) and "=?" not in address
    return address if is_plain and address[-1] != "@" and len(address) <= LONGEST_ADDRESS else None


def _ascii_domain(text: str) -> str:
    """Or "", if it is no domain name."""
    try:
        domain = text.encode("idna").decode()
    except UnicodeError:
        return ""
    return domain if _DOMAIN.fullmatch(domain) else ""


def _read_address(text: str, variable: str) -> str:
    if address := header_address(text):
        return address
    raise SettingError("bad-address", variable)


def _read_host(text: str) -> tuple[str, bool]:
    """The host, and whether it is this computer."""
    try:
        address = ipaddress.ip_address(text.strip("[]"))
    except ValueError:
        if name := _ascii_domain(text.lower().removesuffix(".")):
            return name, name == "localhost"
        raise SettingError("bad-host", HOST) from None
    return str(address), address.is_loopback


def _read_port(text: str) -> int:
    if re.fullmatch("[0-9]{1,5}", text) and 0 < int(text) < 2**16:
        return int(text)
    raise SettingError("bad-port", PORT)
