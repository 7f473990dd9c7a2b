"""The client's imports point one way."""

import re
from pathlib import Path

CLIENT = Path(__file__).parents[2] / "client"

# Each folder may import only from the rows below its own.
LAYERS = [
    ["app", "offline"],
    ["modes", "solver", "puzzles"],
    ["dialogs"],
    ["hud"],
    ["access"],
    ["director"],
    ["game"],
    ["coach", "store"],
    ["table", "boards"],
    ["page"],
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


def test_only_the_playing_mode_holds_the_door_to_the_saved_games():
    playing = {"modes/playing.ts", "modes/switcher.ts"}
    assert importers_of("game/play.ts") == {"app/arrival.ts", *playing}
    writers = {
        file.relative_to(CLIENT).as_posix()
        for file in CLIENT.rglob("*.ts")
        if re.search(r"\b(writeGame|discardIfUntouched)\(", file.read_text(encoding="utf-8"))
    }
    assert writers == {"store/writing.ts", "game/play.ts"}
