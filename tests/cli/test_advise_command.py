import json
import re

import pytest

from docena import View, advise, deal
from tests.cli.running import docena, start
from tests.examples import board

START = deal("klondike-3", 1)
UNSEEN = re.sub("<..>", "<??>", str(START))


def test_json_is_the_librarys_advice_whether_or_not_hidden_cards_are_named():
    advice = advise(START)
    for text in (UNSEEN, str(START)):
        answer = json.loads(docena("advise", "--game", "klondike-3", "--json", stdin=text).out)
        assert answer.pop("ms") > 0
        assert answer == {"moves": list(map(str, advice.moves)), "chance": advice.chance}


def test_a_deals_stock_is_unseen_and_no_unknown_card_is_named():
    position = deal("klondike", 3)
    result = docena("advise", "--deal", 3)
    chance = advise(View.of(position, position.stock)).chance
    assert f"Chance of winning: {round(100 * chance)}%" in result.out
    assert result.out.count("??") == 21 + 24
    assert len(re.findall("[♥♣♦♠]", result.out)) == 7


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (board("JJJJ", "KH QS", game="klondike", stock="KC KD KS QH QC QD"), "This wins"),
        (board("KKKK", game="klondike"), "already won"),
        (board("TJKJ", "<JH> <KH> <KC> <KS> <QC> <QS> QH", game="klondike"), "Lost"),
    ],
)
def test_it_says_how_a_game_ends(position, words):
    assert words in docena("advise", stdin=str(position)).out


def test_a_batch_answers_each_line_before_it_reads_the_next():
    with start("advise", "--batch", "-", "--timeout", "0.2") as process:
        answers = []
        for number, game in enumerate(["klondike-3", "spanish", "klondike"]):
            print(
                json.dumps({"id": number, "game": game, "board": UNSEEN}),
                file=process.stdin,
                flush=True,
            )
            answers.append(json.loads(process.stdout.readline()))
        process.stdin.close()
        assert process.wait() == 2
    assert [answer["id"] for answer in answers] == [0, 1, 2]
    assert "docena solve --game spanish" in answers[1]["error"]
    assert len(START.replay(answers[0]["moves"]).face_down) == 20


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--game", "bakers-dozen", "--deal", "1"], "no hidden cards"),
        (["--deal", "1", "board.txt"], "only one"),
        (["--deal", "1", "--nodes", "many"], "--nodes"),
        (["missing.txt"], "missing.txt"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, words):
    result = docena("advise", *arguments)
    assert result.status == 2
    assert words in result.err
