import json
import re
from dataclasses import asdict

import pytest

from builder.node import node
from docena.boards import read, read_view
from docena.boards.canonical import read_canonical_view
from docena.boards.vocabulary import VOCABULARY
from docena.locales import catalogue
from docena.rules import GAMES, NotationError
from tests.boards.cases import READ, REFUSED, sample
from tests.boards.layouts import written
from tests.boards.pasting import CLEAN, KLONDIKE, PLAIN, damaged_boards
from tests.boards.unknown_cards import REFUSED_VIEWS, masked

# Each took quadratic time in one reader, or would with a careless pattern.
LONG_RUNS = [
    *(
        unit * (16000 // len(unit))
        for unit in (">", "> ", "\u0301\u0316", "[", "1 ", " ", "\t", "-")
    ),
    "title\n" * 2000 + "Foundations:\n: AH\n" + "\n" * 4000,
    "AH" + ";" * 8000 + "\n" + "AH\n" * 50,
    "Bases\nAH\nAH\nAH\nAH\n" * 3 + "AH\n" * 200,
    '"tableau piles": ' + "[" * 8000,
]


def python_answer(text, game):
    try:
        position, layout, unused = read(text, game)
    except NotationError as error:
        return {"problems": [found._asdict() for found in error.problems]}
    return {"board": str(position), "layout": layout, "unused": unused}


def page_answers(cases, may_be_unknown=False):
    shaped = [(text, asdict(GAMES[game]), may_be_unknown) for text, game in cases]
    request = json.dumps({"config": {"boardWords": VOCABULARY}, "cases": shaped})
    return json.loads(node("tests/boards/read_boards.ts", stdin=request))


@pytest.fixture(scope="module")
def answered():
    cases = [*damaged_boards(4000, seed=2)]
    cases += [(text, game) for text, game, _ in (*READ.values(), *REFUSED.values())]
    cases += [(text, position.game.name) for _, position, text in written(4)]
    cases += [(text, "spanish") for text in ("", "FC: AH\n" + PLAIN, "♠" * 22000, *LONG_RUNS)]
    return list(zip(cases, page_answers(cases), strict=True))


@pytest.fixture(scope="module")
def views_answered():
    cases = [(text, view.game.name) for view, text in masked(4)]
    cases += [(text.replace("??", "", 1), game) for text, game in cases]
    cases += [(text, game) for text, game, _ in REFUSED_VIEWS.values()]
    cases += [(text, game) for text, game in damaged_boards(4000, seed=2) if "?" in text]
    return list(zip(cases, page_answers(cases, may_be_unknown=True), strict=True))


def test_the_page_reads_unknown_cards_as_python_does(views_answered):
    for (text, game), answer in views_answered:
        if "board" in answer:
            assert read_canonical_view(answer["board"], GAMES[game]) == read_view(text, game), text
            continue
        with pytest.raises(NotationError) as refusal:
            read_view(text, game)
        assert answer["problems"] == [found._asdict() for found in refusal.value.problems], text


def test_the_page_reads_every_board_as_python_does(answered, views_answered):
    for (text, game), answer in answered:
        shared = {name: value for name, value in answer.items() if name != "partial"}
        assert shared == python_answer(text, game), text

    answers = [answer for _, answer in answered + views_answered]
    met = {found["code"] for answer in answers for found in answer.get("problems", [])}
    sentences = catalogue("en").sentences
    assert met >= {key.partition(".")[2] for key in sentences if "Line {line}:" in sentences[key]}


def test_a_partial_board_is_canonical_and_only_lacks_cards(answered):
    partials = [(game, answer) for (_, game), answer in answered if "partial" in answer]
    assert len(partials) > 200
    for game, answer in partials:
        card = " [2-9ATJQK][HCDS]"
        form = "Foundations: H-. C-. D-. S-.\n"
        form += f"Talon:({card})*\nWaste:({card})*\n" if GAMES[game].draw else ""
        form += f"(:({card}| <..>)*\n){{{GAMES[game].piles}}}"
        assert re.fullmatch(form, answer["partial"])
        [left] = python_answer(answer["partial"], game)["problems"]
        assert left["code"] in ("missing-card", "missing-cards")


def test_a_board_is_partial_only_if_its_piles_were_understood():
    columns = sample("bakers-dozen.spreadsheet-columns")
    true_board = sample("bakers-dozen.spreadsheet-columns.expected")
    first_block = sample("bakers-dozen.two-rows-as-seen").partition("\n\n")[0]
    short = PLAIN.replace(" AH", "")
    expected = {
        (short, "spanish"): CLEAN.replace(" AH", ""),
        (columns.replace("AS;", ";"), "spanish"): true_board.replace(" AS", ""),
        ("Libre;Segunda;Tercera;Fondo\n" + short, "spanish"): None,
        (first_block, "spanish"): None,
        (PLAIN.replace("9S", "5S"), "spanish"): None,
        (PLAIN.replace("9S", "14X"), "spanish"): None,
        (KLONDIKE.replace("<5H> <QS>", "<5H> QS"), "klondike"): None,
        (CLEAN, "good-measure"): None,
        (CLEAN + CLEAN, "spanish"): None,
    }
    assert [answer.get("partial") for answer in page_answers(expected)] == list(expected.values())
