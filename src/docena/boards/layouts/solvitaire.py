"""Solvitaire's JSON, which lonelybot writes too, and its printout. Every top card comes last."""

from __future__ import annotations

from docena.boards.layouts.columns import grid_faults
from docena.boards.layouts.grid import read_grid
from docena.boards.notation import PATTERNS
from docena.boards.rows import Kind, Row, heading_kind, read_as, read_row
from docena.boards.sheet import Sheet, left_over, turned_over
from docena.boards.spelling import face_down, fold
from docena.rules import Game, Problem


def read_json(rows: list[Row], game: Game) -> Sheet | None:
    """By tokens, to know each card's line and to forgive quotes, commas and titles."""
    if not any(PATTERNS["jsonMark"].search(row.text) for row in rows):
        return None
    tokens = [
        (row.line, token.strip())
        for row in rows
        for token in PATTERNS["jsonToken"].findall(row.text)
    ]
    used: list[Row] = []
    kind: Kind = "loose"
    holder: Row | None = None
    depth = 0
    for at, (line, token) in enumerate(tokens):
        if token == "[":
            depth += 1
            if depth == (2 if kind == "pile" else 1):
                holder = Row(line, kind, [], [])
                used.append(holder)
        elif token == "]":
            if depth == (2 if kind == "pile" else 1):
                holder = None
            depth = max(depth - 1, 0)
            kind = kind if depth else "loose"
        elif token in ("{", "}", ":"):
            continue
        elif at + 1 < len(tokens) and tokens[at + 1][1] == ":":
            kind, holder, depth = _kind_of_key(token), None, 0
        elif kind == "draw" and PATTERNS["number"].match(token):
            used.append(Row(line, "draw", [], [], number=int(token)))
        elif holder and kind not in ("loose", "draw"):
            value = read_as(kind, line, token)
            hidden = game.draw and token[-1] in "hcds"
            holder.cards.extend(face_down(value.cards) if hidden else value.cards)
            if value.strays:
                used.append(Row(line, "loose", [], value.strays))
        else:
            used += left_over(read_row(line, token))
    return Sheet("json", turned_over(used, "stock"))


def _kind_of_key(key: str) -> Kind:
    if PATTERNS["jsonPilesKey"].match(key):
        return "pile"
    return "draw" if PATTERNS["jsonDrawKey"].match(key) else heading_kind(key) or "loose"


def read_printout(rows: list[Row], game: Game) -> Sheet | None:
    if not any(PATTERNS["printoutMark"].match(row.text) for row in rows):
        return None
    sections: list[tuple[list[Kind], list[Row]]] = [([], [])]
    for row in rows:
        if title := PATTERNS["printoutSection"].match(row.text):
            kind = "pile" if fold(title[1]) == "TABLEAU" else heading_kind(title[1]) or "loose"
            sections.append(([kind, "waste"] if title[2] else [kind], []))
        elif (row.cards and row.kind != "prose") or "[]" in row.text or "##" in row.text:
            sections[-1][1].append(row)
    used: list[Row] = []
    faults: list[Problem] = []
    for kinds, block in sections:
        if kinds and kinds[0] != "pile" and len(kinds) == 1:
            used += [read_as(kinds[0], row.line, row.text) for row in block]
        elif kinds and block and (grid := read_grid(block)):
            faults += grid_faults([grid])
            used += grid.loose
            for at, column in enumerate(column for column in grid.columns if column.marked):
                used.append(Row(block[0].line, kinds[min(at, len(kinds) - 1)], column.cards, []))
        else:
            used += [loose for row in block for loose in left_over(row)]
    return Sheet("printout", turned_over(used, "stock"), tuple(faults[:1]))
