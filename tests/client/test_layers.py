"""The client's imports point one way."""

import re
from pathlib import Path

CLIENT = Path(__file__).parents[2] / "client"

# Each folder may import only from the rows below its own.
LAYERS = [
    ["pages"],
    ["features"],
    ["a11y"],
    ["director"],
    ["ui"],
    ["coach", "store"],
    ["table", "boards"],
    ["site"],
    ["engine"],
    ["lib"],
]
DEPTH = {folder: depth for depth, row in enumerate(LAYERS) for folder in row}

IMPORTS = [
    (file.relative_to(CLIENT), (file.parent / path).resolve().relative_to(CLIENT.resolve()))
    for file in CLIENT.rglob("*.ts")
    for path in re.findall(r'(?:from|import)[ (]"(\.[^"]+\.ts)"', file.read_text(encoding="utf-8"))
]


def importers_of(*paths):
    return {file.as_posix() for file, imported in IMPORTS if imported.as_posix() in paths}


def test_every_folder_imports_only_from_those_below_it():
    assert {file.relative_to(CLIENT).parts[0] for file in CLIENT.rglob("*.ts")} == DEPTH.keys()
    across = [(file, other) for file, other in IMPORTS if file.parts[0] != other.parts[0]]
    assert len(across) > 100
    assert [pair for pair in across if DEPTH[pair[0].parts[0]] >= DEPTH[pair[1].parts[0]]] == []


def test_only_the_play_feature_moves_the_players_game():
    # The page starts it, par notes itself on it, and its losses are noted.
    outside = {name for name in importers_of("features/play/play.ts") if "/play/" not in name}
    assert outside == {"pages/game.ts", "features/par/pars.ts", "features/mistakes/noting.ts"}


def test_no_mode_touches_the_page():
    sources = {file: file.read_text(encoding="utf-8") for file in CLIENT.glob("features/*/*.ts")}
    modes = [file for file, text in sources.items() if "get scene()" in text]
    assert len(modes) >= 9
    touching = r"lib/dom\.ts|\bdocument\.(?!hidden|addEventListener)|\brender\("
    assert [file.name for file in modes if re.search(touching, sources[file])] == []
