import json
from dataclasses import asdict

from builder.node import node
from docena.locales import catalogue
from docena.rules import GAMES, NotationError, read_board
from tests.boards.pasting import PILES, PLAIN, damaged_boards


def python_answer(text, game):
    try:
        return {"board": str(read_board(text, game))}
    except NotationError as error:
        return {"problems": [found._asdict() for found in error.problems]}


def test_the_page_reads_every_board_as_python_does():
    sideways = "\n".join(map(" ".join, zip(*PILES, strict=True)))
    cases = [*damaged_boards(2500, seed=2)]
    cases += [(text, "spanish") for text in ("", sideways, "FC: AH\n" + PLAIN, "♠" * 22000)]
    request = json.dumps([(text, asdict(GAMES[game])) for text, game in cases])
    answers = json.loads(node("tests/boards/read_boards.ts", stdin=request))
    for (text, game), answer in zip(cases, answers, strict=True):
        assert answer == python_answer(text, game), text

    met = {found["code"] for answer in answers for found in answer.get("problems", [])}
    sentences = catalogue("en").sentences
    assert met >= {key.partition(".")[2] for key in sentences if "Line {line}:" in sentences[key]}
