"""How the site is hosted, and what that makes of its addresses."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Hosting:
    static: bool = False
    """A folder on a file host: no API, and each page is a folder's index."""
    contact: str = ""
    """The owner's mail address, which stands in for the contact form on a static site."""

    def link(self, language: str, page: str) -> str:
        return f"{language}/{page}/" if self.static else f"{language}/{page}"

    def file(self, language: str, page: str) -> str:
        return self.link(language, page) + ("index.html" if self.static else "")
