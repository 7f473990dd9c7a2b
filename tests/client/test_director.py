"""The order in which commands run and listeners hear of them."""

import json

import pytest

from builder.node import node

BOTH_HEAR = ["first hears", "second hears"]


@pytest.fixture(scope="module")
def happenings():
    return json.loads(node("tests/client/run_director.ts"))


def test_a_command_from_a_listener_waits_until_every_listener_has_heard(happenings):
    assert happenings["answered"] == ["undo", *BOTH_HEAR, "redo", *BOTH_HEAR]


def test_a_mode_refuses_what_it_does_not_allow(happenings):
    assert happenings["entered"] == ["playing ends", *BOTH_HEAR]
    assert happenings["refused"] == []


def test_a_command_passed_to_the_mode_beneath_is_one_change(happenings):
    assert happenings["passed"] == ["paused ends", "redo", *BOTH_HEAR]
