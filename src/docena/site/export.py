"""Writes the site into a folder, where it replaces only what an earlier export wrote."""

from __future__ import annotations

import hashlib
import json
import os
from pathlib import Path

from docena.locales import DEFAULT_LANGUAGE
from docena.site.contents import Site

RECORD = ".docena-export.json"
_FORMAT = 1


class InTheWayError(Exception):
    """The folder holds someone else's files under names that the site needs."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.names = names


def export(site: Site, folder: Path, base_url: str = "", *, force: bool = False) -> int:
    """Returns the number of files. `force` replaces files that are in the way."""
    files = _site_files(site, base_url)
    new = {name: [_digest(content)] for name, content in files.items()}
    old = _read_record(folder)
    # A record of both releases comes first, so that an interrupted export can be run again.
    ours = old | {name: sorted({*old.get(name, []), *new[name]}) for name in new}

    def is_ours(name: str) -> bool:
        file = folder / name
        return file.is_file() and _digest(file.read_bytes()) in ours[name]

    taken = [name for name in files if os.path.lexists(folder / name) and not is_ours(name)]
    if taken and not force:
        raise InTheWayError(taken)
    _write_record(folder, ours)
    for name, content in files.items():
        _replace(folder / name, content)
    for name in old.keys() - new.keys():
        if is_ours(name):
            (folder / name).unlink()
    _write_record(folder, new)
    return len(files)


def _site_files(site: Site, base_url: str) -> dict[str, bytes]:
    """In a safe order for a folder being served: nothing comes before a file that it names."""
    files = site.assets()
    files["404.html"] = site.not_found(DEFAULT_LANGUAGE, base_url)
    for path in sorted(site.paths, key=lambda path: path == "service-worker.js"):
        files[path] = site.render(path, base_url)
    return files


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(folder: Path) -> dict[str, list[str]]:
    """Without a readable record no file counts as ours, which is the safe way to be wrong."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        listed = record["files"].items() if record["format"] == _FORMAT else ()
        return {
            name: [str(digest) for digest in digests]
            for name, digests in listed
            if (folder / name).resolve().is_relative_to(folder.resolve())
        }
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def _write_record(folder: Path, files: dict[str, list[str]]) -> None:
    _replace(folder / RECORD, json.dumps({"format": _FORMAT, "files": files}, indent=1).encode())


def _replace(file: Path, content: bytes) -> None:
    """A visitor gets the old file or the new one, never half of either."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.docena-draft")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
