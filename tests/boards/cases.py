"""Texts that could be taken for another board, with what must come of each in both readers."""

import json
import re
from itertools import zip_longest

from docena.rules import GAMES, deal
from tests.boards.layouts import WRITERS
from tests.boards.pasting import CLEAN, KLONDIKE, OTHER_LAYOUTS, PILES, PLAIN


def sample(name):
    return (OTHER_LAYOUTS / f"{name}.txt").read_text("utf-8")


SAMPLES = {
    "bakers-dozen.spreadsheet-columns": "columns",
    "bakers-dozen.two-rows-as-seen": "columns",
    "klondike-3.json-midgame": "json",
    "klondike-3.json-opening": "json",
    "klondike-3.labelled-opening": "labelled",
    "klondike.columns-printout": "printout",
    "klondike.digits": "digits",
    "klondike.numbered-top-first": "numbered",
    "klondike.plus-diagram": "diagram",
}

_ROWS = [list(row) for row in zip(*PILES, strict=True)]
_COLUMNS = "".join(" ".join(row) + "\n" for row in _ROWS)
_JSON, _JSON_BOARD = sample("klondike-3.json-opening"), sample("klondike-3.json-opening.expected")
LABELLED = sample("klondike-3.labelled-opening")
_LABELLED_BOARD = sample("klondike-3.labelled-opening.expected")
_DIGITS, _DIGITS_BOARD = sample("klondike.digits"), sample("klondike.digits.expected")
_WON = "Foundations: H-K C-K D-K S-K\n"

_DECORATED = {
    "as bullets": re.sub("(?m)^(?=.)", "- ", LABELLED),
    "in bold": re.sub("(?m)^(\\w+:)", "**\\1**", LABELLED),
    "as code": f"`{LABELLED.strip()}`",
    "in brackets": f"({LABELLED.strip()})",
}

_RUNS_HEAD = (
    "Foundations: H-A C-0 D-0 S-0\nTalon:\nWaste: 3S 6C JS 2H JD 8C 7H KC 9D 2S QD 6S 3C TC KD\n"
)
_RUNS = [
    "<AS> <7D> <JC> <5S> TD 9S 8H 7S 6H 5C",
    "<AC> 5D 4C 3H 2C",
    "<8D> <9H> <4D> <AD> QH",
    "<6D> <5H> <QC> 4S 3D",
    "<4H> <TS> TH 9C",
    "<KS> <8S> <7C> 2D",
    "KH QS JH",
]

_MEASURE = deal("good-measure", 1)
_FIVE_BY_FIVE = WRITERS["two blocks"][2](_MEASURE)

# The ace of hearts has gone home from the first pile, so the last line starts with a gap.
_PLAYED = CLEAN.replace("H-0", "H-A").replace(" AH", "")
_GAP = "Foundations: AH\n" + _COLUMNS.replace("AH", "  ")

# The first two aces and the two of hearts have gone home.
_HOME = CLEAN.replace(" AH", "").replace(" AC", "").replace(" 2H", "").replace("H-0 C-0", "H-2 C-A")
_HOME_LINES = _HOME.partition("\n")[2]
_HOME_PILES = [line.split()[1:] for line in _HOME_LINES.splitlines()]
_HOME_COLUMNS = [[str(number), *pile] for number, pile in enumerate(_HOME_PILES, 1)]
_, _TALON, _, *_KLONDIKE_PILES = KLONDIKE.splitlines(keepends=True)
_STOCK = _TALON.split()[1:]
_TABLEAU = "".join(_KLONDIKE_PILES)
_DRAWN = deal("klondike", 1).play("D")
_TOP_FIRST = "".join("\t".join(reversed(pile)) + "\n" for pile in PILES)


def _table(columns, between="\t", width=0):
    rows = zip_longest(*columns, fillvalue="")
    return "".join(between.join(cell.ljust(width) for cell in row) + "\n" for row in rows)


def _minimal_klondike(digits_of, diagram_of):
    """All that the program prints. Some of its moves look like cards."""
    digits = WRITERS["digits"][2](deal("klondike", digits_of))
    diagram = WRITERS["diagram"][2](deal("klondike", diagram_of))
    return (
        f"Deal: {digits}\n\n{diagram}\nMoves: KC JD @@AH AC @AD KH JC\n\n"
        "(Deal State: Minimal Foundation: 52 Moves: 106 Rounds: 2 Took: 00:00:03.1)\n"
        "Done 00:00:03.2\n"
    )


_UNKNOWN = {
    "a KPat save": '<?xml version="1.0" encoding="UTF-8"?>\n<kpat-game game-type="bakers-dozen">\n'
    + ' <state>\n  <move pile="store0" position="0">\n'
    + '   <card id="263" suit="clubs" rank="ace" turn="face-up"/>\n  </move>\n' * 52
    + " </state>\n</kpat-game>\n",
    "cards as numbers": "".join(f"{n} {n + 13} {n + 26} {n + 39}\n" for n in range(13)),
    "another deck": PLAIN.translate(str.maketrans("HDS", "OBE")),
    "a line of code": "int x = a ? 5d : b;",
}

# A name, then the text, its game and its board.
READ = {
    **{
        f"foundations under {heading!r} in {name}": (heading + piles, "spanish", _HOME)
        for heading in ("Bases\n2♥ A♣\n", "Foundations:\nH-2 C-A D-0 S-0\n", "Bases;;\n2H\nAC\n")
        for name, piles in {
            "labelled lines": _HOME_LINES,
            "bare lines": _HOME_LINES.replace(": ", ""),
            "columns": _table(_HOME_PILES),
        }.items()
    },
    "foundations under the piles": (_HOME_LINES + "\nBases\n2H AC\n", "spanish", _HOME),
    "foundations by suit": ("Bases\nCorazones: 2\nTréboles: A\n" + _HOME_LINES, "spanish", _HOME),
    "foundations in numbered columns": (
        _table([*_HOME_COLUMNS, ["Base 1", "2H"], ["Base 2", "AC"]]),
        "spanish",
        _HOME,
    ),
    "a stock with a card on each line": (
        "\n".join([_TABLEAU, "Mazo:", *_STOCK]),
        "klondike",
        KLONDIKE,
    ),
    "a wrapped stock": (
        _TABLEAU + _TALON.replace(f" {_STOCK[12]}", f"\n{_STOCK[12]}"),
        "klondike",
        KLONDIKE,
    ),
    "rows labelled T1 to T13": (
        "".join(f"T{number} {' '.join(pile)}\n" for number, pile in enumerate(PILES, 1)),
        "spanish",
        CLEAN,
    ),
    "a heading over nothing": ("Bases:\n" + PLAIN, "spanish", CLEAN),
    "foundations last among columns": (
        _table([*_HOME_COLUMNS, ["Bases", "2H", "AC"]]),
        "spanish",
        _HOME,
    ),
    "foundations first among aligned columns": (
        _table([["Foundations", "2H", "AC"], *_HOME_COLUMNS], " ", 12),
        "spanish",
        _HOME,
    ),
    "a stock among columns": (
        _table(
            [
                ["Mazo", *_STOCK],
                *([f"P{n}", *p.split()[1:]] for n, p in enumerate(_KLONDIKE_PILES, 1)),
            ]
        ),
        "klondike",
        KLONDIKE,
    ),
    "a stock on the next lines": (
        f"Mazo:\n{' '.join(_STOCK[:12])}\n{' '.join(_STOCK[12:])}\n{_TABLEAU}",
        "klondike",
        KLONDIKE,
    ),
    "a stock and a waste on the next lines": (
        re.sub("(Talon:|Waste:) ", "\\1\n", str(_DRAWN)).replace("\n: ", "\n"),
        "klondike",
        str(_DRAWN),
    ),
    **{
        f"under {header}": (f"{header}\n{PLAIN}".replace(" ", ";"), "spanish", CLEAN)
        for header in ("Fondo Segunda Tercera Libre", "Bottom 2 3 Top", "A B C D", "1 2 3 4")
    },
    "a greeting with commas": ("Hola, Ana, mira esta mesa\n" + PLAIN, "spanish", CLEAN),
    "all of MinimalKlondike's output": (_minimal_klondike(1, 1), "klondike", KLONDIKE),
    **{n: (sample(n), n.split(".")[0], sample(f"{n}.expected")) for n in SAMPLES},
    **{
        f"{name} in a mail": (
            "Look at this one\r\n\r\n" + re.sub("(?m)^(.*)\n", "> \\1\r\n", sample(name)),
            name.split(".")[0],
            sample(f"{name}.expected"),
        )
        for name in SAMPLES
    },
    "columns": (_COLUMNS, "bakers-dozen", CLEAN),
    "double-spaced columns": (_COLUMNS.replace("\n", "\n\n"), "bakers-dozen", CLEAN),
    "an empty row among columns": (_COLUMNS.replace("\n", "\n\n", 1), "bakers-dozen", CLEAN),
    "a spreadsheet's row numbers": (
        "".join(f"Fila {n};{';'.join(row)};;\n" for n, row in enumerate(_ROWS, 1)),
        "bakers-dozen",
        CLEAN,
    ),
    "lines with a spreadsheet's spare cells": (
        PLAIN.replace(" ", ";").replace("\n", ";" * 9 + "\n"),
        "bakers-dozen",
        CLEAN,
    ),
    "a gap": (_GAP, "bakers-dozen", _PLAYED),
    "a hyphen in a gap": (_GAP.replace("\n   ", "\n- "), "bakers-dozen", _PLAYED),
    "piles counted from 0": (
        "".join(f"{n}: {' '.join(pile)}\n" for n, pile in enumerate(PILES)),
        "bakers-dozen",
        CLEAN,
    ),
    "bars between cards": (
        "".join(f"Tableau{n}: {'|'.join(pile)}\n" for n, pile in enumerate(PILES, 1)),
        "bakers-dozen",
        CLEAN,
    ),
    "lower case in the JSON of an open game": (
        json.dumps({"tableau piles": PILES}).lower(),
        "bakers-dozen",
        CLEAN,
    ),
    "JSON in a string": (json.dumps(_JSON), "klondike-3", _JSON_BOARD),
    "JSON as Python prints it": (str(json.loads(_JSON)), "klondike-3", _JSON_BOARD),
    **{
        f"JSON with {quotes or 'no'} quotes": (
            re.sub('"([^"]*)"', f"{quotes[:1]}\\1{quotes[1:]}", _JSON),
            "klondike-3",
            _JSON_BOARD,
        )
        for quotes in ("“”", "‘’", "«»", "")
    },
    **{
        f"labels {name}": (text, "klondike-3", _LABELLED_BOARD) for name, text in _DECORATED.items()
    },
    "a gap before the first bar": (
        "Foundations: H-T C-T D-T S-K\n"
        + " | ".join(["KH", "KC", "KD", "JH", "JC", "JD", "QD", *"------"])
        + "\n | QH | QC\n",
        "spanish",
        "Foundations: H-T C-T D-T S-K\n: KH\n: KC QH\n: KD QC\n: JH\n: JC\n: JD\n: QD\n"
        + ":\n" * 6,
    ),
    "runs as numbered lines, the longest first": (
        _RUNS_HEAD + "".join(f"{n}  {'  '.join(run.split())}\n" for n, run in enumerate(_RUNS, 1)),
        "klondike",
        _RUNS_HEAD + "".join(f": {run}\n" for run in _RUNS),
    ),
    "lines under a heading, with an empty pile": (
        "Foundations: H-Q C-Q D-J S-Q\n1;2;3;4;5;6;7\nKH;;\n;;\nKC;QD;\nKD;;\nKS;;\n;;\n;;\n",
        "klondike",
        "Foundations: H-Q C-Q D-J S-Q\nTalon:\nWaste:\n: KH\n:\n: KC QD\n: KD\n: KS\n:\n:\n",
    ),
    "Talon among labels": (
        "\n".join([_LABELLED_BOARD.split("\n")[1], *LABELLED.split("\n")[1:]]),
        "klondike-3",
        _LABELLED_BOARD,
    ),
    "wrapped digits": (re.sub("(.{76})", "\\1\n", _DIGITS), "klondike", _DIGITS_BOARD),
    "a note that agrees": ("Bottom card first, top card last\n" + PLAIN, "bakers-dozen", CLEAN),
    "a draw that agrees": (KLONDIKE + "Draw 1\n", "klondike", KLONDIKE),
    **{
        f"won {name} with {lines} blank lines": (
            _WON + "\n" * lines,
            name,
            _WON + "Talon:\nWaste:\n" * bool(game.draw) + ":\n" * game.piles,
        )
        for name, game in GAMES.items()
        for lines in (0, game.piles)
    },
}

# A name, then the text, its game, and its only problem's code and details.
REFUSED = {
    "unknown cards": (sample("klondike.unknown-cards"), "klondike", ("unknown-cards", 3, "??")),
    "unknown among labels": (
        LABELLED.replace("5♥Q♣", "????"),
        "klondike-3",
        ("unknown-cards", 4, "????"),
    ),
    "unknown in a printout": (
        sample("klondike.columns-printout").replace("KD", "##"),
        "klondike",
        ("unknown-cards", 4, "??"),
    ),
    "another draw": (LABELLED, "klondike", ("other-draw", 9, 3, "klondike-3")),
    "a draw and no stock": (LABELLED, "spanish", ("other-draw", 9, 3, "klondike-3")),
    "a draw after lines": (
        KLONDIKE + "DrawCount: 1",
        "klondike-3",
        ("other-draw", 11, 1, "klondike"),
    ),
    **{
        title: (f"{title}\n{KLONDIKE}", "klondike", ("other-draw", 1, 3, "klondike-3"))
        for title in ("Klondike, draw three", "Robando de tres en tres", "Robar 3 cartas")
    },
    "a draw of one in words": (
        KLONDIKE + "Draw one",
        "klondike-3",
        ("other-draw", 11, 1, "klondike"),
    ),
    "a draw within a title": (
        f"La del martes (robo de 3), sin ayuda\n{KLONDIKE}",
        "klondike",
        ("other-draw", 1, 3, "klondike-3"),
    ),
    **{
        header: (f"{header}\n{_TOP_FIRST}", "bakers-dozen", ("unread-text", 1))
        for header in (
            "Libre\tSegunda\tTercera\tFondo",
            "Libre Segunda Tercera Fondo\n",
            "Top,2nd,3rd,Bottom",
            "Jugable;Media;Media;Oculta",
            "Dessus, Deux, Trois, Dessous",
            "Carta 4;Carta 3;Carta 2;Carta 1",
            "4 3 2 1",
            "1;2;3;Aparte",
            "Aparte;1;2;3",
            "1;2;3;Bases",
            "Top card first",
            "Devant,,,Derrière",
            "Leer de derecha a izquierda",
            "Playable card on the left",
            "# Empezando por la carta de arriba",
            "Las pilas están al revés",
        )
    },
    "too few piles under an empty waste": (
        "Foundations: H-K C-K D-Q S-Q\nWaste:\nKD\nKS\n",
        "klondike",
        ("empty-piles", 2, 7),
    ),
    "a note over columns": (
        "Libre arriba\n" + _COLUMNS,
        "spanish",
        ("unread-text", 1),
    ),
    "a note on the stock": (
        KLONDIKE + "Talon: top card last\n",
        "klondike",
        ("unread-text", 11),
    ),
    "a label that is no pile's": (
        "Reserva: AH\n" + PLAIN.replace(" AH", "").replace("TD\n", "TD "),
        "spanish",
        ("bad-card", 1, "Reserva"),
    ),
    "a slip under a heading": (
        "Bases\n2H AC\n" + _HOME_LINES.replace("9S", "9Z"),
        "spanish",
        ("bad-card", 5, "9Z"),
    ),
    "a card short under a heading": (
        "Bases\n2H AC\n" + _HOME_LINES.replace(" 9S", ""),
        "spanish",
        ("missing-card", "9S"),
    ),
    **{
        f"{name} as {game}": (text, game, ("bad-board",))
        for name, text in _UNKNOWN.items()
        for game in ("bakers-dozen", "klondike")
    },
    "digits and another deal's diagram": (_minimal_klondike(1, 2), "klondike", ("several-boards",)),
    "a draw in JSON": (
        _JSON.replace("{", '{"draw_count": 3,'),
        "klondike",
        ("other-draw", 1, 3, "klondike-3"),
    ),
    "a draw of two": (LABELLED.replace("t: 3", "t: 2"), "klondike", ("no-such-draw", 9, 2)),
    "labels without bars": (LABELLED.replace("|", ""), "klondike-3", ("stock-direction", 1)),
    "labels typed by hand": (
        LABELLED.replace("Tableau", "Tableau "),
        "klondike-3",
        ("stock-direction", 1),
    ),
    **{
        f"another draw {name}": (text, "klondike", ("other-draw", 9, 3, "klondike-3"))
        for name, text in _DECORATED.items()
    },
    "a double-spaced diagram": (
        sample("klondike.plus-diagram").replace("\n", "\n\n"),
        "klondike",
        ("unaligned", 7),
    ),
    "another program's JSON": (
        _JSON.replace('"tableau piles"', '"piles"'),
        "klondike-3",
        ("stock-direction", 11),
    ),
    "a pointer into the stock": (
        KLONDIKE.replace("3S JD", "3S ==> JD"),
        "klondike",
        ("stock-direction", 2),
    ),
    "five by five twice": (_FIVE_BY_FIVE, "good-measure", ("lines-or-columns",)),
    "a squeezed gap": (re.sub("\n +", "\n", _GAP), "bakers-dozen", ("unaligned", 5)),
    "a card between columns": (_GAP.replace("\n   ", "\n    "), "bakers-dozen", ("unaligned", 5)),
    "a card under a gap": (
        "Foundations: AC\n" + _COLUMNS.replace(" ", ";").replace("AC", ""),
        "bakers-dozen",
        ("unaligned", 3),
    ),
    "columns of another game": (
        WRITERS["tabs"][2](_MEASURE),
        "spanish",
        ("empty-columns", 10, 13, "good-measure"),
    ),
    "thirteen piles": (CLEAN, "good-measure", ("pile-count", 13, 10, "bakers-dozen, spanish")),
    "a card outside": (_JSON + "AH\n", "klondike-3", ("loose-card", 13, "AH")),
    "a digit short": (_DIGITS[1:], "klondike", ("digit-count", 1, 155)),
    "a fifth suit": ("015" + _DIGITS[3:], "klondike", ("bad-card", 1, "015")),
    "two boards": (
        f"Deal 1\n{CLEAN}\nDeal 2\n{deal('spanish', 2)}",
        "spanish",
        ("several-boards",),
    ),
    "a board and a won one": (CLEAN + _WON, "spanish", ("several-boards",)),
    **{
        f"{one} and {other}": (sample(one) + "\n" + sample(other), one.split(".")[0], None)
        for one in SAMPLES
        for other in SAMPLES
    },
}
