"""How the site is hosted, and what that makes of its addresses."""

from __future__ import annotations

from dataclasses import dataclass

from docena.locales import catalogue


@dataclass(frozen=True, slots=True)
class Hosting:
    static: bool = False
    """A folder on a file host: no API, and each page is a folder's index."""
    contact: str = ""
    """The owner's mail address, which stands in for the contact form on a static site."""
    without_copies: bool = False

    @property
    def keeps_copies(self) -> bool:
        """Whether players can keep a copy of their progress on the site."""
        return not (self.static or self.without_copies)

    def link(self, language: str, page: str) -> str:
        return f"{language}/{page}/" if self.static else f"{language}/{page}"

    def canonical_link(self, language: str, page: str) -> str:
        """In the language's own words. The `link` by the page's name gives the same page."""
        return self.link(language, catalogue(language)(f"address.{page}"))
