"""Every sentence of the pages, the client and the command line, in each language.

A language is a folder of TOML files. `[save]` with `full = "..."` gives the key `save.full`.
Blanks are written `{name}`. A key with `.one` and `.other` forms is chosen by `count`.
"""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files

LANGUAGES = ("es", "en")


class Catalogue:
    """The sentences of one language. Call it with a key and the values for its blanks."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._by_file = {
            file.name.removesuffix(".toml"): tomllib.loads(file.read_text(encoding="utf-8"))
            for file in (files(__name__) / language).iterdir()
        }
        self.sentences = self.files(*sorted(self._by_file))

    def files(self, *names: str) -> dict[str, str]:
        """The sentences of some files only, by key."""
        return {key: text for name in names for key, text in _flatten(self._by_file[name])}

    def __call__(self, key: str, /, **blanks: object) -> str:
        if key not in self.sentences and "count" in blanks:
            key += ".one" if blanks["count"] == 1 else ".other"
        return self.sentences[key].format_map(blanks)

    def section(self, name: str) -> list[str]:
        """Every sentence under `[name]`, in order."""
        return [text for key, text in self.sentences.items() if key.startswith(f"{name}.")]

    def number(self, value: float, decimals: int = 0) -> str:
        """A number with this language's decimal mark and thousands separator."""
        text = f"{value:,.{decimals}f}"
        return text.translate({44: "\u00a0", 46: ","}) if self.language == "es" else text


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


def _flatten(section: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in section.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, str(value)
