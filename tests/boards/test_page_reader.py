import json
import re
from dataclasses import asdict

import pytest

from builder.node import node
from docena.boards import read
from docena.boards.vocabulary import VOCABULARY
from docena.locales import catalogue
from docena.rules import GAMES, NotationError
from tests.boards.cases import READ, REFUSED, sample
from tests.boards.layouts import written
from tests.boards.pasting import CLEAN, KLONDIKE, PLAIN, damaged_boards

# Each took quadratic time in one reader, or would with a careless pattern.
LONG_RUNS = [
    *(
        unit * (16000 // len(unit))
        for unit in (">", "> ", "\u0301\u0316", "[", "1 ", " ", "\t", "-")
    ),
    "title\n" * 2000 + "Foundations:\n: AH\n" + "\n" * 4000,
    "AH" + ";" * 8000 + "\n" + "AH\n" * 50,
    '"tableau piles": ' + "[" * 8000,
]
UNFINISHED = {
    *("missing-card", "missing-cards", "doubled-card", "doubled-in-line"),
    *("pile-count", "empty-piles", "empty-columns"),
    *("not-a-run", "face-down-on-top", "face-down-on-face-up"),
}


def python_answer(text, game):
    try:
        position, layout = read(text, game)
    except NotationError as error:
        return {"problems": [found._asdict() for found in error.problems]}
    return {"board": str(position), "layout": layout}


def page_answers(cases):
    shaped = [(text, asdict(GAMES[game])) for text, game in cases]
    request = json.dumps({"config": {"boardWords": VOCABULARY}, "cases": shaped})
    return json.loads(node("tests/boards/read_boards.ts", stdin=request))


@pytest.fixture(scope="module")
def answered():
    cases = [*damaged_boards(4000, seed=2)]
    cases += [(text, game) for text, game, _ in (*READ.values(), *REFUSED.values())]
    cases += [(text, position.game.name) for _, position, text in written(4)]
    cases += [(text, "spanish") for text in ("", "FC: AH\n" + PLAIN, "♠" * 22000, *LONG_RUNS)]
    return list(zip(cases, page_answers(cases), strict=True))


def test_the_page_reads_every_board_as_python_does(answered):
    for (text, game), answer in answered:
        shared = {name: value for name, value in answer.items() if name != "partial"}
        assert shared == python_answer(text, game), text

    met = {found["code"] for _, answer in answered for found in answer.get("problems", [])}
    sentences = catalogue("en").sentences
    assert met >= {key.partition(".")[2] for key in sentences if "Line {line}:" in sentences[key]}


def test_a_partial_board_is_canonical_with_every_pile_and_no_card_twice(answered):
    partials = [(game, answer) for (_, game), answer in answered if "partial" in answer]
    assert len(partials) > 300
    for game, answer in partials:
        assert {found["code"] for found in answer["problems"]} <= UNFINISHED
        card = " [2-9ATJQK][HCDS]"
        form = "Foundations: H-. C-. D-. S-.\n"
        form += f"Talon:({card})*\nWaste:({card})*\n" if GAMES[game].draw else ""
        form += f"(:({card}| <..>)*\n){{{GAMES[game].piles}}}"
        assert re.fullmatch(form, answer["partial"])
        left = python_answer(answer["partial"], game).get("problems", [])
        assert not any(found["code"].startswith(("doubled", "several")) for found in left)


def test_a_partial_board_holds_what_was_read():
    columns = sample("bakers-dozen.spreadsheet-columns")
    true_board = sample("bakers-dozen.spreadsheet-columns.expected")
    short = "".join(CLEAN.splitlines(keepends=True)[:4])
    bad_run = KLONDIKE.replace("<5H> <QS>", "<5H> QS")
    expected = {
        (PLAIN.replace(" AH", ""), "spanish"): CLEAN.replace(" AH", ""),
        (PLAIN.replace("9S", "5S"), "spanish"): CLEAN.replace(" 9S", ""),
        (short, "spanish"): short + ":\n" * 10,
        (columns.replace("AS;", ";"), "spanish"): true_board.replace(" AS", ""),
        (bad_run, "klondike"): bad_run,
        (PLAIN.replace("9S", "14X"), "spanish"): None,
        (CLEAN, "good-measure"): None,
        (CLEAN + CLEAN, "spanish"): None,
    }
    assert [answer.get("partial") for answer in page_answers(expected)] == list(expected.values())
