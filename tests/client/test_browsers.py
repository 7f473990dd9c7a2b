"""The build holds the stylesheets to the browsers that the manual names."""

import json
from pathlib import Path

from builder.node import node

MANUAL = Path(__file__).parents[2] / "docs/playing.md"


def ask(expression):
    script = "import * as b from './builder/browsers.mjs';"
    script += f"console.log(JSON.stringify({expression}))"
    return json.loads(node("--input-type=module", "--eval", script))


def test_the_manual_names_the_builds_browsers():
    manual = " ".join(MANUAL.read_text(encoding="utf-8").split())
    for name, version in ask("b.BROWSERS").items():
        assert f"{name.title()} {version}" in manual


def test_what_is_too_new_is_named():
    css = "a { height: 1dvh; color: light-dark(red, tan); field-sizing: content }"
    faults = ask(f"b.unsupportedIn('{css}')")
    assert [fault.partition(":")[0] for fault in faults][:2] == ["light-dark", "field-sizing"]
