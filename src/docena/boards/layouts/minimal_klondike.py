"""MinimalKlondike's deal in digits, and its diagram with `+` before each face-up card."""

from __future__ import annotations

from docena.boards.layouts.grid import cells_of
from docena.boards.notation import PATTERNS
from docena.boards.rows import Kind, Row, read_as
from docena.boards.sheet import Sheet, empty_piles, left_over, turned_over
from docena.boards.spelling import Spelled, face_down
from docena.rules import Game
from docena.rules.errors import problem

_PILES = 7
_DIGITS = 3 * 52
_SUITS = dict(zip("1234", "CDHS", strict=True))
_DEALT_TO = [pile for first in range(_PILES) for pile in range(first, _PILES)]


def read_digits(rows: list[Row], game: Game) -> Sheet | None:
    """Two digits for the rank and one for the suit, dealt across the piles and then the stock."""
    used: list[Row] = []
    digits, line = "", 0
    for row in rows:
        runs = PATTERNS["digitRun"].findall(row.text)
        if PATTERNS["digitsMark"].search(row.text):
            line = line or row.line
            digits += "".join(filter(PATTERNS["digitsMark"].match, runs))
        elif line and len(digits) < _DIGITS and PATTERNS["digitsOnly"].match(row.text):
            digits += "".join(runs)  # the short end of a wrapped line
        else:
            used += left_over(row)
    if len(digits) < _DIGITS / 2:
        return None
    piles, stock = empty_piles(_PILES), Row(line, "stock", [], [])
    if len(digits) % _DIGITS:
        return Sheet("digits", used, (problem("digit-count", line=line, found=len(digits)),))
    for at in range(len(digits) // 3):
        text = digits[3 * at : 3 * at + 3]
        if 1 <= int(text[:2]) <= 13 and text[2] in _SUITS:
            holder = piles[_DEALT_TO[at]] if at < len(_DEALT_TO) else stock
            holder.cards.append(Spelled(int(text[:2]), _SUITS[text[2]], text, line))
        else:
            stock.strays.append(text)
    sheet, diagram = Sheet("digits", [*used, stock, *piles]), read_diagram(rows, game)
    # The program prints a deal both ways.
    return diagram if diagram and _dealt(diagram) == _dealt(sheet) else sheet


def _dealt(sheet: Sheet) -> list[tuple[int, str]]:
    return [(c.rank, c.suit) for row in sheet.rows if row.kind != "loose" for c in row.cards]


def read_diagram(rows: list[Row], game: Game) -> Sheet | None:
    """Over the letters F to L, the waste's top card and the foundations; under them, the piles.

    After a blank line come the stock in drawing order, and with `+` the waste from the top down.
    """
    top = next((at for at, row in enumerate(rows) if PATTERNS["diagramMark"].match(row.text)), None)
    if top is None:
        return None
    ends = [letter.end for letter in cells_of(rows[top].text, "diagramCard")]
    used = [loose for row in rows[: max(top - 1, 0)] for loose in left_over(row)]
    piles = empty_piles(_PILES)
    unaligned = []
    for row in rows[max(top - 1, 0) : top]:
        for cell in cells_of(row.text, "diagramCard") if row.cards else []:
            kind: Kind = "waste" if cell.end <= ends[0] else "foundations"
            used.append(read_as(kind, row.line, cell.text))
            if cell.end not in ends:
                unaligned.append(row.line)
    below = rows[top + 1 :]
    height = next((at for at, row in enumerate(below) if row.kind == "blank"), len(below))
    for depth, row in enumerate(below[:height]):
        for cell in cells_of(row.text, "diagramCard"):
            card = read_as("loose", row.line, cell.text.removeprefix("+"))
            if card.strays or not card.cards:
                used.append(card)
            elif cell.end in ends and len((pile := piles[ends.index(cell.end)]).cards) == depth:
                pile.cards.extend(card.cards if cell.text[0] == "+" else face_down(card.cards))
            else:
                unaligned.append(row.line)
    for row in below[height:]:
        waste = read_as("waste", row.line, row.text.replace("+", " "))
        if "+" in row.text and waste.cards:
            used.append(waste)
            if row.text.count("+") < len(waste.cards):  # a line of the piles, after a stray blank
                unaligned.append(row.line)
        elif row.cards and row.kind != "prose":
            used.append(read_as("stock", row.line, row.text))
    faults = tuple(problem("unaligned", line=line) for line in unaligned[:1])
    return Sheet("diagram", turned_over(used, "waste") + piles, faults, literal=True)
