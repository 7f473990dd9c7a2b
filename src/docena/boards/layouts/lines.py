"""One pile a line, bottom card first."""

from __future__ import annotations

from docena.boards.notation import PATTERNS
from docena.boards.rows import Row, read_row
from docena.boards.sheet import Sheet
from docena.rules import Game


def read_lines(rows: list[Row], game: Game) -> Sheet:
    parts = _without_titles(rows)
    if len(rows) == 1:
        parts = [read_row(1, text) for text in PATTERNS["pileEnd"].split(rows[0].text)]
    others = [row for row in parts if row.kind not in ("pile", "blank", "prose")]
    used = sorted(others + _find_piles(parts, game), key=lambda row: row.line)
    piles = [row for row in used if row.kind == "pile"]
    if len({row.number for row in piles} - {None}) == len(piles):
        used = others + sorted(piles, key=lambda row: row.number or 0)
    start = "\n".join(row.text for row in rows[:4])
    return Sheet("lines", used, literal=bool(PATTERNS["canonicalStart"].match(start)))


def _without_titles(rows: list[Row]) -> list[Row]:
    dealt = [at for at, row in enumerate(rows) if row.kind == "pile" and row.cards]
    numbered = any(rows[at].number is not None for at in dealt)

    def is_title(at: int, row: Row) -> bool:
        if row.kind != "pile" or row.cards:
            return False
        outside = not (dealt and dealt[0] < at < dealt[-1])
        if row.strays and all(map(PATTERNS["number"].match, row.strays)):  # a table's heading
            return outside
        if row.number is not None:
            return bool(dealt) and not numbered
        return bool(row.strays) and not row.labelled and outside

    return [row._replace(kind="prose") if is_title(at, row) else row for at, row in enumerate(rows)]


def _find_piles(rows: list[Row], game: Game) -> list[Row]:
    """PySolFC writes an empty pile as an empty line, so a won board has no pile to see."""
    piles = [row for row in rows if row.kind == "pile"]
    under_way = any(row.kind == "foundations" for row in rows)
    wanted = game.piles - len(piles)
    if not under_way or wanted <= 0 or any(row.labelled for row in piles):
        return piles
    if not piles:
        return [Row(rows[-1].line, "pile", [], [])] * wanted
    places = [at for at, row in enumerate(rows) if row.kind == "pile"]
    above = max((at for at in range(places[0]) if rows[at].kind != "blank"), default=-1)
    blanks = [at for at in range(above + 1, len(rows)) if rows[at].kind == "blank"]
    if not sum(at < places[-1] for at in blanks) <= wanted <= len(blanks):
        return piles
    return [rows[at]._replace(kind="pile") for at in sorted(places + blanks[:wanted])]
