"""Writes all the artwork to the staging folder."""

from __future__ import annotations

import re

from builder.artwork.cloth import write_cloths
from builder.artwork.emblem import app_icon, ear, emblem_symbols, standalone, wreath
from builder.artwork.faces import face_symbols
from builder.artwork.pictures import write_icons, write_previews
from builder.fonts import write_page_fonts
from builder.node import node
from builder.paths import BUILT, PACKAGES, STAGING

# Our name for each icon, and Lucide's.
_ICONS = {
    "menu": "menu",
    "undo": "undo-2",
    "redo": "redo-2",
    "restart": "rotate-ccw",
    "new": "plus",
    "hint": "lightbulb",
    "check": "compass",
    "find": "search",
    "finish": "sparkles",
    "close": "x",
    "pause": "pause",
    "play": "play",
    "back": "chevron-left",
    "forward": "chevron-right",
    "daily": "calendar-days",
    "statistics": "chart-line",
    "settings": "sliders-horizontal",
    "review": "footprints",
    "link": "link",
    "number": "hash",
    "rules": "book-open",
    "keyboard": "keyboard",
    "contact": "mail",
    "tutorial": "graduation-cap",
    "solver": "wand",
    "puzzles": "target",
    "language": "languages",
    "paste": "clipboard-paste",
    "erase": "delete",
    "up": "arrow-up",
    "down": "arrow-down",
    "turn": "refresh-cw",
    "streak": "flame",
    "done": "check",
    "share": "share-2",
    "install": "smartphone",
    "backup": "save",
    "record": "trophy",
    "help": "circle-help",
    "unfold": "chevron-down",
}


def _icon_symbol(name: str, lucide_name: str) -> str:
    source = (PACKAGES / f"lucide-static/icons/{lucide_name}.svg").read_text(encoding="utf-8")
    shapes = "".join(re.findall(r"<(?:path|circle|rect|line|polyline|polygon)\b[^>]*>", source))
    return f'<symbol id="icon-{name}" viewBox="0 0 24 24">{shapes}</symbol>'


def stage_artwork() -> None:
    STAGING.mkdir(exist_ok=True)
    icons = [_icon_symbol(name, lucide_name) for name, lucide_name in _ICONS.items()]
    symbols = "".join([*face_symbols(), *emblem_symbols(), *icons])
    (BUILT / "symbols.svg").write_text(symbols, encoding="utf-8")
    (STAGING / "ear.svg").write_text(standalone(ear("#f3d68a", "#fffaf0")), encoding="utf-8")
    (STAGING / "wreath.svg").write_text(standalone(wreath()), encoding="utf-8")
    (STAGING / "icon.svg").write_text(app_icon(full_bleed=False), encoding="utf-8")
    write_icons()
    write_cloths()
    node("builder/artwork/courts.mjs", str(STAGING))
    write_previews()
    write_page_fonts()
