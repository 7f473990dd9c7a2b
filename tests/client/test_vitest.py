"""The page's logic, without a browser. For one file: `python3 dev.py vitest merge`."""

import sys

import pytest

from builder.node import node


@pytest.mark.timeout(600)
def test_the_vitest_suite_passes(monkeypatch):
    monkeypatch.setenv("DOCENA_PYTHON", sys.executable)
    assert " passed" in node("node_modules/vitest/vitest.mjs", "run", "--no-color")
