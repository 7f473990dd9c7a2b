"""Boards as people write them, well and badly."""

import json
import random
import re
from pathlib import Path

from docena.rules import GAMES, deal
from tests.boards.layouts import written
from tests.playing import random_game

BOARDS = Path(__file__).parents[1] / "data/boards"
OTHER_LAYOUTS = BOARDS / "other-layouts"
CLEAN = (BOARDS / "clean.txt").read_text()
PLAIN = (BOARDS / "pysol-export.txt").read_text()
PILES = [line.split() for line in PLAIN.splitlines()]
KLONDIKE = str(deal("klondike", 1))


def _cards(spell, between=" "):
    return "".join(between.join(spell(*card) for card in pile) + "\n" for pile in PILES)


def _lines(form, between=" "):
    return "".join(form.format(n, between.join(pile)) + "\n" for n, pile in enumerate(PILES, 1))


def _ten(rank):
    return rank.replace("T", "10")


def _words(ranks, joint, suits):
    rank_names = dict(zip("A23456789TJQK", ranks.split(), strict=True))
    suit_names = dict(zip("HCDS", suits.split(), strict=True))
    return _cards(lambda rank, suit: rank_names[rank] + joint + suit_names[suit], ", ")


_SYMBOL = dict(zip("HCDS", "♥♣♦♠", strict=True))
_NUMBERS = "A 2 3 4 5 6 7 8 9 10 J Q K"

SPELLINGS_OF_CLEAN = {
    "no final newline": CLEAN.rstrip(),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "double spaced": PLAIN.replace("\n", "\n\n"),
    "two rows": PLAIN.replace("6H\n", "6H\n\n"),
    "tabs": PLAIN.replace(" ", "\t"),
    "no-break spaces": PLAIN.replace(" ", "\xa0"),
    "zero-width spaces": PLAIN.replace("S", "\u200bS"),
    "full-width letters": _cards(lambda *card: "".join(chr(ord(c) + 0xFEE0) for c in card)),
    "no spaces": _cards(lambda rank, suit: _ten(rank) + suit, ""),
    "terminal colours": _cards(lambda rank, suit: f"\x1b[1;31m{rank}{suit}\x1b[0m"),
    "hyphens": PLAIN.replace(" ", "-"),
    "quoted cells": _cards(lambda rank, suit: f'"{rank}{suit}"', ","),
    "emoji": _cards(lambda rank, suit: f"{_ten(rank)}{_SYMBOL[suit]}\ufe0f"),
    "symbol first": _cards(lambda rank, suit: _SYMBOL[suit] + _ten(rank)),
    "symbol apart": _words(_NUMBERS, " ", "♡ ♧ ♢ ♤"),
    "numeric ranks": _words("1 2 3 4 5 6 7 8 9 10 11 12 13", "", "h c d s"),
    "Spanish words": _words(
        "As dos tres cuatro cinco seis 7 8 9 10 jota reina rey",
        " de ",
        "corazones tréboles diamantes picas",
    ),
    "English words": _words(
        "Ace two 3 4 5 6 seven eight nine ten Jack Queen King",
        " of ",
        "Hearts Clubs Diamonds Spades",
    ),
    "numbered list": _lines("{}. {}"),
    "numbered in brackets": _lines("{}) {}"),
    "bullets": _lines("- {1}"),
    "labels without colons": _lines("Columna {} {}"),
    "short labels": _lines("C{}: {}"),
    "short labels in a sheet": _lines("P{}\t{}", "\t"),
    "short labels with no colon": _lines("c{} {}"),
    "lettered piles": "".join(f"{chr(65 + n)}: {' '.join(p)}\n" for n, p in enumerate(PILES)),
    "own labels": _lines("Fila número {}: {}"),
    "piles out of order": "".join(reversed(_lines("Pile #{}: {}").splitlines(keepends=True))),
    "spreadsheet": "sep=;\nPila;Carta 1;Carta 2;Carta 3;Carta 4\n;;;;\n" + _lines("{};{}", ";"),
    "markdown": "| Pile | 1 | 2 |\n|---|---|---|\n" + _lines("| {} | {} |", " | "),
    "fenced": f"```\n{CLEAN}```\n",
    "e-mail": _lines("> {1}"),
    "comments": "# AH is easy\n" + PLAIN.replace("AH\n", "AH # good\n"),
    "titles that spell cards": f"Look at this\nDeal 12:\n2026\n12\n{PLAIN}Sent at 10:45\n",
    "Freecell Solver state": "-=-=-=-=-=-\n\n" + CLEAN.replace("\n", " \nFreecells:    \n", 1),
    "JSON string": json.dumps(CLEAN),
    "JSON lists": json.dumps(PILES),
    "one line": PLAIN.strip().replace("\n", " / "),
    "lines lost in a text field": CLEAN.replace("\n", " "),
}


def midgames(count):
    for game in GAMES:
        for number in range(1, count + 1):
            record = random_game(game, number, number * 7 % 90)
            yield record.start.replay(record.moves)


_NOISE = [
    *"<>:-,;|#/[]\"' \t\n\r\0\x1b\x85\xa0\u2028\ufe0f\u0301ß♠♥٣²İ0123789AHCDSPTKQ",
    *("\n\n", "\n:\n", "\n-\n", "10", " de ", " picas ", " AS ", " 14X ", "\\n", " empty ", "H-2"),
    *("Talon:", "\nWaste: ", "\nFounds: ", "\nFC: ", "\nPila 3: ", "\n7. ", "title", "P1:", "//"),
    *(
        "??",
        "##",
        "+",
        "[]",
        "{",
        '"stock": [',
        "\nDrawCount: 3\n",
        "\nDraw 2\n",
        "==> ",
        "   ",
        "ſ",
    ),
    *("\nTableau2: |", "\nFoundation1: ", "\n1 2 3\n", "\n 8: ", " -5H", "\n--- Cells ---\n", "ι"),
    *("\nBases\n", "\nMazo:\n", "\tBases", " top ", "\nP1 ", "\nP2 ", "\nx;y;z\n", "\nCasa: "),
]


def _damage(text, chance):
    at = chance.randrange(len(text) + 1)
    lines = text.split("\n")
    cards = re.findall(r"[2-9ATJQK][HCDS]", text) or ["AH"]
    one, other = chance.choice(cards), chance.choice(cards)
    line = chance.choice(lines)
    return chance.choice(
        [
            text[:at] + chance.choice(_NOISE) + text[at:],
            text[:at] + chance.choice(_NOISE) + text[at:],
            text[:at] + text[at + chance.randint(1, 6) :],
            text.replace(one, "\1").replace(other, one).replace("\1", other),
            text.replace(one, other),
            text.replace(f"<{one}>", one) if f"<{one}>" in text else text.replace(one, f"<{one}>"),
            text.replace(line + "\n", "", 1),
            text.replace(": ", "").replace("\n:", "\n"),
            text.replace("<", "").replace(">", ""),
            text.replace(line + "\n", line + "\n\n", 1),
            text.replace(line, line.strip(), 1),
            text.replace(one, chance.choice(["", "  ", "??"]), 1),
            re.sub(" +", " ", text),
            text + text[: chance.choice([at, len(text)])],
            "\n".join(chance.sample(lines, len(lines))),
        ]
    )


def damaged_boards(count, seed=1):
    """Pairs of a text and a game, most of them a slip or two away from a valid board."""
    chance = random.Random(seed)
    whole = [(str(position), position.game.name) for position in midgames(12)]
    whole += [(text, "bakers-dozen") for text in SPELLINGS_OF_CLEAN.values()]
    whole += [(path.read_text("utf-8"), "bakers-dozen") for path in sorted(BOARDS.glob("*.txt"))]
    whole += [(str(deal(game, 1)).partition("\n")[2], game) for game in GAMES]
    whole += [(text, position.game.name) for _, position, text in written(2)]
    whole += [(p.read_text("utf-8"), p.name.split(".")[0]) for p in sorted(OTHER_LAYOUTS.iterdir())]
    yield from whole
    for _ in range(count):
        text, game = chance.choice(whole)
        for _ in range(chance.choice([1, 1, 1, 2, 3, 20])):
            text = _damage(text, chance)
        yield text, game if chance.random() < 0.95 else chance.choice(list(GAMES))
