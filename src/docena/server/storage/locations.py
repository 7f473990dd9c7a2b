"""Where the database is: a SQLite file or a PostgreSQL address."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

import platformdirs
from sqlalchemy import URL, make_url

_POSTGRESQL = re.compile(r"postgres(ql)?(\+\w+)?://", re.IGNORECASE)
# Two letters at least, since C: is a drive. The other form is libpq's `host=... password=...`.
_NOT_A_FILE = re.compile(r"[a-z][\w+]+:|:memory:|.*://|\w+=", re.IGNORECASE)
_PARTS = re.compile(r"(?P<user>[^:/]*(:[^@]*)?@)?(?P<servers>[^/?]*)(?P<rest>.*)", re.DOTALL)
_SERVER = re.compile(r"(?:\[(?P<ipv6>.+)\]|(?P<name>[^:]*))(?::(?P<port>[^:]*))?")
_LAST_PORT = 65535


class PortError(ValueError):
    """A PostgreSQL address has a port that is no port, or not as many ports as hosts."""


@dataclass(frozen=True, slots=True)
class Location:
    url: URL

    @property
    def file(self) -> Path | None:
        return Path(self.url.database or "") if self.url.drivername == "sqlite" else None

    def __str__(self) -> str:
        """Safe to print: without the user, the password and the options."""
        if self.file:
            return str(self.file)
        servers = ",".join(
            (f"[{host}]" if ":" in host else host) + (port and f":{port}")
            for host, port in _servers(self.url)
        )
        return f"postgresql://{servers}/{self.url.database or ''}".removesuffix("/")


def default_location() -> Location:
    return _in_file(platformdirs.user_data_path("docena", appauthor=False) / "docena.sqlite3")


def read_location(text: str) -> Location:
    """Read `postgresql://...`, `sqlite:///FILE` or a file's name, or raise `ValueError`."""
    text = text.strip()
    if scheme := _POSTGRESQL.match(text):
        return Location(_read_postgresql(text[scheme.end() :]))
    name = text.removeprefix("sqlite:///")
    if not name or _NOT_A_FILE.match(name):
        raise ValueError("not a file's name")
    try:
        return _in_file(Path(name).expanduser())
    except RuntimeError:
        raise ValueError("no such home folder") from None


def _read_postgresql(text: str) -> URL:
    """libpq allows `one:5432,two:5433`. SQLAlchemy takes such lists only as options."""
    parts = _PARTS.fullmatch(text)
    # After an unescaped @ in a password, its tail would be taken, and printed, as the host.
    if not parts or "@" in parts["servers"] + parts["rest"].partition("?")[0]:
        raise ValueError("not a PostgreSQL address")
    url = make_url(f"postgresql+psycopg://{parts['user'] or ''}{parts['rest']}")
    options = url.normalized_query
    named = [_split_server(unquote(one)) for one in parts["servers"].split(",")]
    if "host" in options:
        given = [_split_server(one) for one in ",".join(options["host"]).split(",")]
        named = [(host, port or named[0][1]) for host, port in given]
    hosts, ports = map(list, zip(*named, strict=True))
    if "port" in options:
        ports = ",".join(options["port"]).split(",")
    if len(ports) == 1:
        ports *= len(hosts)
    if len(ports) != len(hosts) or not all(map(_is_port, filter(None, ports))):
        raise PortError("not a port for each host")
    url = url.difference_update_query(["host", "port"])
    if len(hosts) > 1:
        return url.update_query_dict({"host": ",".join(hosts), "port": ",".join(ports)})
    return url.set(host=hosts[0] or None, port=int(ports[0]) if ports[0] else None)


def _split_server(text: str) -> tuple[str, str]:
    found = _SERVER.fullmatch(text)
    host, port = (found["ipv6"] or found["name"], found["port"] or "") if found else (text, "")
    if not host.startswith("/"):  # That is the folder of a Unix socket.
        host.encode("idna")  # Raises a `ValueError` now, as looking up "a..b" would later.
    return host, port


def _is_port(text: str) -> bool:
    return text.isascii() and text.isdigit() and 0 < int(text) <= _LAST_PORT


def _servers(url: URL) -> list[tuple[str, str]]:
    hosts = str(url.query.get("host") or url.host or "").split(",")
    ports = str(url.query.get("port") or url.port or "").split(",")
    return list(zip(hosts, ports, strict=False))


def _in_file(file: Path) -> Location:
    return Location(URL.create("sqlite", database=str(file.absolute())))
