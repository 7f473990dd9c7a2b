import subprocess
import sys

import pytest

from docena.cli.app import COMMANDS
from docena.rules import GAMES, deal
from tests.boards.pasting import BOARDS, PLAIN
from tests.cli.running import docena


@pytest.mark.parametrize("game", GAMES)
def test_deal_prints_the_canonical_board(game):
    assert docena("deal", game, 7) == (0, str(deal(game, 7)), "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "spider", 1], "no game called “spider”"),
        (["deal", "spanish", 0], "“0” is not a deal number"),
        (["deal", "spanish", 2**32], "“4294967296” is not a deal number"),
        (["deal", "spanish"], "NUMBER"),
        (["deal", "--lang", "fr", "spanish", 1], "not “fr”"),
        (["solve", "nowhere.txt"], "no file called “nowhere.txt”"),
        (["solve", "--batch", "nowhere.txt"], "no file called “nowhere.txt”"),
        (["solve", "--deal", 1, "--timeout", "nan"], "not “nan”"),
        (["solve", "--deal", 1, "--timeout", "-1"], "not “-1”"),
        (["solve", "--batch", "-", "--jobs", 0], "--jobs takes"),
        (["solve", "-", "--deal", 1], "only one"),
        (["solve", BOARDS], str(BOARDS)),
        (["solve", BOARDS / "bad-card.txt", "--json"], "Line 6: “14X”"),
        (["solve", BOARDS / "bad-duplicate.txt"], "9S appears twice, on lines 3 and 6.\n6C is"),
        (["solve"], "no board that I can read"),
        (["shuffle"], "shuffle"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(arguments, cause):
    status, out, err = docena(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("arguments", "variables", "word"),
    [
        (["--lang", "es"], {}, "juego"),
        (["--lang=en"], {"DOCENA_LANG": "es"}, "game"),
        ([], {"DOCENA_LANG": "es", "LC_ALL": "en_GB.UTF-8"}, "juego"),
        ([], {"DOCENA_LANG": "", "LC_ALL": "es_MX.UTF-8"}, "juego"),
        ([], {"DOCENA_LANG": "", "LC_ALL": "Estonian_Estonia"}, "game"),
        ([], {"DOCENA_LANG": "", "LC_ALL": "de_DE.UTF-8"}, "game"),
    ],
)
def test_language(arguments, variables, word):
    assert word in docena("deal", "x", 1, *arguments, **variables).err


def test_a_board_cannot_drive_the_terminal():
    err = docena("solve", stdin=PLAIN.replace("9S", "\x1bc\x07\x9b")).err
    assert r"“\x1bc\x07\x9b”" in err


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, language):
    assert command in docena("--help", "--lang", language).out
    status, out, _ = docena(command, "--help", "--lang", language)
    assert status == 0
    assert f"docena {command}" in out


@pytest.mark.parametrize("arguments", [["deal", "spanish", "1"], ["--help"]])
def test_nothing_heavy_is_imported_unless_needed(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "docena", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "docena.rules" in imports
    assert not [
        name
        for name in ("babel", "wasmtime", "rich.console", "pydantic", "sqlalchemy")
        if name in imports
    ]
