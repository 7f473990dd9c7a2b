import json
import os
import re
import signal

import pytest

from docena.rules import GAMES, deal, read_board
from tests.boards.cases import LABELLED, sample
from tests.boards.pasting import BOARDS, CLEAN
from tests.cli.running import docena, start


def request(name, game="spanish", number=1):
    return json.dumps({"id": name, "game": game, "board": str(deal(game, number)), "x": 1}) + "\n"


def answers(result):
    return [json.loads(line) for line in result.out.splitlines()]


@pytest.mark.parametrize("arguments", [[BOARDS / "windows-notepad.txt"], ["-"], []])
def test_a_json_answer_is_one_line_that_wins(arguments):
    result = docena("solve", *arguments, "--json", stdin=CLEAN)
    [answer] = answers(result)
    assert (result.status, list(answer)) == (0, ["verdict", "moves", "ms"])
    assert read_board(CLEAN).replay(answer["moves"]).is_won
    assert answer["ms"] > 0


def test_the_shortest_win_comes_with_its_bound():
    [answer] = answers(docena("solve", "--deal", 11, "--shortest", "--json"))
    assert list(answer) == ["verdict", "moves", "at_least", "ms"]
    assert deal("bakers-dozen", 11).replay(answer["moves"]).is_won
    assert answer["at_least"] == len(answer["moves"])


def test_a_win_is_called_the_shortest_only_when_that_is_proved():
    assert "the shortest possible" in docena("solve", "--deal", 11, "--shortest").out
    out = docena("solve", "--game", "good-measure", "--deal", 59, "--shortest", "--timeout", 1).out
    assert ("the shortest possible" in out, "A shorter win may exist" in out) == (False, True)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_can_ask_for_shortest_wins(jobs):
    lines = request("won", "bakers-dozen", 11) + request("lost", "klondike-3", 2)
    won, lost = answers(docena("solve", "--batch", "-", "--shortest", "--jobs", jobs, stdin=lines))
    assert (won["at_least"], lost["at_least"]) == (len(won["moves"]), None)


def test_lost_and_unknown_also_exit_with_0():
    status, out, _ = docena("solve", "--game", "klondike-3", "--deal", 2)
    assert (status, "Lost:" in out) == (0, True)
    status, out, _ = docena("solve", "--deal", 3, "--timeout", "1e-12")
    assert (status, "Unknown:" in out) == (0, True)


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_following_the_listed_moves_wins(game, language):
    out = docena("solve", "--game", game, "--deal", 5, "--lang", language).out
    listed = re.findall(r"(?m)^ *\d+\. (\S+)(?: x(\d+))? +\w", out)
    moves = [move for move, times in listed for _ in range(int(times or 1))]
    assert deal(game, 5).replay(moves).is_won
    assert "\x1b" not in out


def test_the_board_is_drawn_in_columns_and_in_colour():
    assert " 5♠   6♠   A♣   K♦" in docena("solve", stdin=CLEAN).out
    out = docena("solve", stdin=CLEAN, FORCE_COLOR="1", TERM="xterm-256color", NO_COLOR="").out
    red, black = (re.search(rf"\x1b\[([\d;]+)m {card}", out)[1] for card in ("K♦", "5♠"))
    assert red != black


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_keeps_its_order_and_goes_on_after_bad_lines(jobs):
    lines = [request(number, number=number) for number in range(1, 41)]
    bad = {
        3: ("{oops\n", None, "Line 4 of the batch is not a JSON object"),
        7: ("[1]\n", None, "Line 8 of the batch is not a JSON object"),
        9: ("[" * 99_999 + "\n", None, "Line 10 of"),
        17: ('{"id": "a", "board": 4}\n', "a", "no “board”"),
        18: (request(["b"]).replace("spanish", "spider"), ["b"], "“spider”"),
        20: (request("c").replace("AH", "14X"), "c", "“14X” is not a card"),
        21: ('{"id": NaN}\n', None, "no “board”"),
        30: (request("d" * 2_000_000), None, "longer than 1024 kB"),
    }
    for place, (line, _, _) in bad.items():
        lines[place] = line
    result = docena("solve", "--batch", "-", "--jobs", jobs, stdin="".join(lines))
    assert (result.status, len(answers(result))) == (2, 40)
    assert "8 lines of 40" in result.err
    for place, answer in enumerate(answers(result)):
        if place in bad:
            assert (list(answer), answer["id"]) == (["id", "error"], bad[place][1])
            assert bad[place][2] in answer["error"]
        else:
            assert answer["id"] == place + 1
            assert deal("spanish", place + 1).replay(answer["moves"]).is_won


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_batch_as_windows_saves_it(tmp_path, encoding):
    text = request("año").replace("\\u00f1", "ñ") + "\n  \n" + request(2).rstrip()
    (tmp_path / "batch").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    result = docena("solve", "--batch", tmp_path / "batch")
    assert (result.status, result.err) == (0, "")
    assert [answer["id"] for answer in answers(result)] == ["año", 2]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_a_batch_in_utf_16_is_read_and_one_cut_in_mid_letter_gets_a_sentence(encoding):
    whole = (request(1) * 3).encode(encoding)
    assert [one["id"] for one in answers(docena("solve", "--batch", "-", stdin=whole))] == [1] * 3
    status, _, err = docena("solve", "--batch", "-", stdin=whole[:-1])
    assert (status, "UTF-8" in err) == (2, True)


def test_a_batch_goes_on_after_a_line_that_is_not_text():
    lines = b"\x81\x8d\xff\n" + request(2).encode()
    bad, good = answers(docena("solve", "--batch", "-", stdin=lines))
    assert ("Line 1 " in bad["error"], good["verdict"]) == (True, "winnable")


def test_a_file_that_is_not_text_says_so():
    status, _, err = docena("solve", stdin=b"\x89PNG\r\n" + bytes(range(256)))
    assert (status, "cannot read that file as text" in err) == (2, True)


def test_a_batch_answers_before_its_input_ends_and_stops_quietly_when_nobody_reads():
    with start("solve", "--batch", "-") as process:
        process.stdin.write(request(1))
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "winnable"
        process.stdout.close()
        process.stdin.write(request(2))
        process.stdin.close()
        assert process.stderr.read() == ""
        assert process.wait() != 0


@pytest.fixture
def ctrl_c_heeded():
    """A shell's background job ignores SIGINT, and its children would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.usefixtures("ctrl_c_heeded")
def test_ctrl_c_stops_every_worker_without_a_traceback(tmp_path):
    (tmp_path / "batch").write_text(request(1) * 5000)
    with start("solve", "--batch", tmp_path / "batch", "--jobs", 2) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        # The pipes close only when the workers, which share them, have ended too.
        _, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (130, "")


@pytest.mark.parametrize(
    ("language", "layout", "first"),
    [
        ("en", "Read as the JSON of Solvitaire", "to be drawn is the jack of hearts."),
        ("es", "Lo leí como JSON de Solvitaire", "que se roba es la jota de corazones."),
    ],
)
def test_it_says_the_layout_and_the_first_card_drawn(language, layout, first):
    board = sample("klondike-3.json-opening")
    out = docena("solve", "--game", "klondike-3", "--lang", language, stdin=board).out
    assert (layout in out, first in out) == (True, True)


def test_a_draw_count_chooses_the_game_unless_another_was_named():
    [answer] = answers(docena("solve", "--json", stdin=LABELLED))
    assert answer["game"] == "klondike-3"
    assert "The board says to draw 3 at a time" in docena("solve", stdin=LABELLED).out
    for game in ("klondike", "bakers-dozen"):
        status, out, err = docena("solve", "--game", game, stdin=LABELLED)
        assert (status, out, "(--game klondike-3)" in err) == (2, "", True)


def test_a_draw_count_in_a_batch():
    named = [{}, {"game": "klondike-3"}, {"game": "klondike"}]
    lines = "".join(json.dumps({"board": LABELLED, **game}) + "\n" for game in named)
    chosen, agreed, refused = answers(docena("solve", "--batch", "-", stdin=lines))
    assert (chosen["game"], chosen["moves"]) == ("klondike-3", agreed["moves"])
    assert "(--game klondike-3)" in refused["error"]
    assert "error" in answers(docena("solve", "--batch", "-", "--game", "klondike", stdin=lines))[0]


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("game", ["good-measure", "klondike"])
def test_the_board_that_it_draws_can_be_read_back(game, language):
    out = docena("solve", "--game", game, "--deal", 5, "--lang", language).out
    assert read_board("\n\n".join(out.split("\n\n")[:3]), game) == deal(game, 5)


def test_text_that_passed_for_a_title_is_quoted_back():
    out = docena("solve", stdin=f"Los reyes [red]van al final\x07\n{CLEAN}").out
    assert "I did not use this text: “Los reyes red van al final\\x07”." in out
    assert "did not use" not in docena("solve", stdin=CLEAN.lower()).out


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("game", [[], ["--game", "klondike"]])
def test_a_board_with_unknown_cards_is_pointed_to_advise(game, language):
    board = sample("klondike.unknown-cards")
    alone = docena("solve", *game, "--lang", language, stdin=board)
    assert (alone.status, "docena advise" in alone.err) == (2, True)
    line = json.dumps({"id": 1, "board": board})
    [answer] = answers(docena("solve", *game, "--lang", language, "--batch", "-", stdin=line))
    assert "docena advise" in answer["error"]
