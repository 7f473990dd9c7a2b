import json
from unittest import mock

import pytest

from docena.analysis import Tally, survey
from tests.cli.running import docena

COMMAND = ("survey", "good-measure", "--deals", 70, "--nodes", 2000, "--jobs", 1)


@pytest.fixture(autouse=True)
def cache(tmp_path):
    with mock.patch("platformdirs.user_cache_path", return_value=tmp_path):
        yield


def test_the_report_gives_the_share_and_saves_it(tmp_path):
    status, out, _ = docena(*COMMAND, "--save", tmp_path / "saved.json")
    tally = Tally.from_json((tmp_path / "saved.json").read_text())
    assert (status, tally.deals) == (0, 70)
    assert "deals 1 to 70" in out
    assert f"{tally.share:.3%} can be won (95% confidence interval: {tally.interval[0]:.3%}" in out
    assert [file.name for file in tmp_path.iterdir()] == ["saved.json"]


def test_the_same_command_resumes_after_ctrl_c():
    def interrupted(*arguments):
        yield next(survey(*arguments))
        raise KeyboardInterrupt

    whole = docena(*COMMAND, "--json").out
    with mock.patch("docena.cli.surveying.survey", interrupted):
        status, out, err = docena(*COMMAND)
    assert (status, out) == (130, "")
    assert "Stopped with 5 of 70" in err
    assert docena(*COMMAND, "--json") == (0, whole, "Resuming with 5 of 70 deals done.\n")
    assert json.loads(whole)["deals"] == 70


@pytest.mark.parametrize("content", ["my notes", "[]", Tally("spanish").to_json()])
def test_a_file_that_is_not_this_surveys_checkpoint_is_left_alone(tmp_path, content):
    file = tmp_path / "file"
    file.write_text(content)
    status, _, err = docena(*COMMAND, "--checkpoint", file)
    assert (status, file.read_text()) == (2, content)
    assert "left alone" in err


def test_bad_arguments_are_refused_before_any_work(tmp_path):
    assert "cannot be written" in docena(*COMMAND, "--save", tmp_path / "no/file").err
    assert "from 1 to 6," in docena(*COMMAND, "--first", 2**32 - 6).err
