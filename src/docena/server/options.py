"""What the owner can choose about a server."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from docena.locales import DEFAULT_LANGUAGE
from docena.server.mail.settings import MailSettings

THIS_COMPUTER = ("127.0.0.0/8", "::1")


@dataclass(frozen=True, slots=True)
class Options:
    base_url: str = ""
    """The site's public address, with a closing slash, if the owner gave it."""
    own_url: str = ""
    """Where the server listens. Unlike a request's host, no visitor can choose it."""
    proxies: Sequence[str] = THIS_COMPUTER
    """The addresses and networks whose `X-Forwarded-*` headers are believed."""
    rate_factor: int = 1
    keeps_copies: bool = True
    blocked_words: Sequence[str] = ()
    language: str = DEFAULT_LANGUAGE
    """The owner's, for reports and mails."""
    mail: MailSettings | None = None

    @property
    def inbox_url(self) -> str:
        """What the links in the owner's messages start with."""
        return self.base_url or self.own_url
