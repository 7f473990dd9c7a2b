"""Every sentence of the pages, the client and the command line, in each language.

A language is a folder of TOML files, named by its code. `[save]` with `full = "..."` gives the key
`save.full`. The files under `client/` are for every page. Blanks are written `{name}`.

A sentence may have forms: one for each of CLDR's plural categories, chosen by `count`, or one for a
rank, such as `card.article.Q`. The form `other` stands in for any that is missing.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

DEFAULT_LANGUAGE = "es"
"""For a visitor who prefers none of ours."""
TECHNICAL_LANGUAGE = "en"
"""For the API's errors, and for a terminal whose language is none of ours."""

_FOLDERS = [
    entry.name for entry in files(__name__).iterdir() if (entry / "language.toml").is_file()
]
LANGUAGES = tuple(sorted(_FOLDERS, key=lambda name: (name != DEFAULT_LANGUAGE, name)))

# With the word before it, which may contract with the first word that fills it.
_BLANK = re.compile(r"(\b\w+ )?\{(\w+)\}")


class Catalogue:
    """The sentences of one language. Call it with a key and the values for its blanks."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._by_file = dict(_read(files(__name__) / language))
        self.sentences = self.files(*self._by_file)

    def files(self, *names: str) -> dict[str, str]:
        """The sentences of some files or folders only, by key."""
        chosen = [file for file in self._by_file if {file, file.partition("/")[0]} & {*names}]
        return {key: text for file in chosen for key, text in _flatten(self._by_file[file])}

    def __call__(self, key: str, /, **blanks: object) -> str:
        if key not in self.sentences and "count" in blanks:
            key += f".{self._plural_category(blanks['count'])}"
        other = f"{key.rpartition('.')[0]}.other"
        if key not in self.sentences and other in self.sentences:
            key = other
        return _BLANK.sub(
            lambda found: self._join(found[1] or "", str(blanks[found[2]])), self.sentences[key]
        )

    def _join(self, before: str, filling: str) -> str:
        first, space, rest = filling.partition(" ")
        return self.sentences.get(f"contraction.{before}{first}", before + first) + space + rest

    def _plural_category(self, count: object) -> str:
        from babel import Locale  # here, because most commands count nothing and it is slow to load

        return Locale.parse(self.language).plural_form(float(str(count)))

    def section(self, name: str) -> list[str]:
        """Every sentence under `[name]`, in order."""
        return [text for key, text in self.sentences.items() if key.startswith(f"{name}.")]

    def listing(self, items: list[str]) -> str:
        """As in "a, b and c"."""
        from babel.lists import format_list

        return format_list(items, locale=self.language)

    def number(self, value: float, decimals: int = 0) -> str:
        """A number with this language's decimal mark and thousands separator."""
        from babel.numbers import format_decimal

        pattern = f"#,##0.{'0' * decimals}".rstrip(".")
        return format_decimal(value, pattern, self.language)


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


def _read(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, dict[str, object]]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        name = prefix + entry.name.removesuffix(".toml")
        if entry.is_dir():
            yield from _read(entry, f"{name}/")
        else:
            yield name, tomllib.loads(entry.read_text(encoding="utf-8"))


def _flatten(section: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in section.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, str(value)
