"""What reaches the terminal, and what happens when there is none."""

import json
import os
import subprocess
import sys

import pytest

from docena.cli.i18n import printable
from docena.rules import deal
from tests.cli.running import docena

unix_only = pytest.mark.skipif(os.name == "nt", reason="It needs a POSIX shell")
REQUESTS = [{"id": number, "board": str(deal("bakers-dozen", number))} for number in (1, 2)]


def in_shell(line):
    command = ["sh", "-c", f'"$0" -m docena --lang en {line}', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    "text",
    [
        "👨\u200d👩\u200d👧\u200d👦 ❤\ufe0f \U0001fabf",
        "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "\u0645\u06cc\u200c\u062e\u0648\u0627\u0647\u0645\u200f",
        "山田\u3000太郎",
        "10\u202f000\xa0€",
    ],
)
def test_ordinary_text_is_printed_as_it_is(text):
    assert printable(text) == text


@pytest.mark.parametrize(
    "letter", "\0\r\n\x1b\x7f\x9b\u2028\u202a\u202e\u2067\U000e0041\udc80", ids=ascii
)
def test_controls_and_overrides_are_spelled_out(letter):
    assert printable(f"a{letter}b") == f"a{ascii(letter)[1:-1]}b"


@unix_only
@pytest.mark.parametrize("command", ["deal spanish 1", "solve --deal 1", "puzzle spanish 1", "-h"])
def test_an_answer_with_nowhere_to_go_is_a_failure(command):
    status, _, err = in_shell(f"{command} >&-")
    assert (status, err.count("\n"), "standard output is closed" in err) == (1, 1, True)


@unix_only
@pytest.mark.parametrize("command", ["solve", "solve --batch -", "review -"])
def test_closed_input_is_named(command):
    assert in_shell(f"{command} <&-") == (2, "", "Standard input is closed. Name a file.\n")


@unix_only
def test_without_standard_error_the_answers_are_the_same(tmp_path):
    assert in_shell("deal spider 1 2>&-") == (2, "", "")
    (tmp_path / "batch").write_text("\n".join(map(json.dumps, REQUESTS)))
    status, out, _ = in_shell(f"solve --batch '{tmp_path}/batch' --jobs 2 <&- 2>&-")
    assert (status, [json.loads(line)["id"] for line in out.splitlines()]) == (0, [1, 2])


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (json.dumps(REQUESTS, indent=2), 0),
        (json.dumps(REQUESTS[0], indent=2), 0),
        (json.dumps(REQUESTS), 1),
        ("[\n" + ",\n".join(map(json.dumps, REQUESTS)) + "\n]", 4),
    ],
    ids=["indented", "one indented object", "compact", "an object on each line"],
)
def test_a_batch_that_is_not_json_lines_gets_one_hint(text, answers):
    status, out, err = docena("solve", "--batch", "-", stdin=text)
    assert (status, len(out.splitlines()), err.count("jq -c")) == (2, answers, 1)


@pytest.mark.parametrize("name", ["~/batch", "~batch"])
def test_a_file_is_found_in_the_home_folder_or_by_a_name_with_a_tilde(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name.removeprefix("~/")).write_text(json.dumps(REQUESTS[0]))
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path), "USERNAME": "ana"}
    status, out, _ = docena("solve", f"--batch={name}", **home)
    assert (status, json.loads(out)["id"]) == (0, 1)
