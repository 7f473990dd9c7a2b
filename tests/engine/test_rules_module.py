"""rules.wasm, the part of the engine that a table waits for."""

import re

import wasmtime

from builder.paths import BUILT, ROOT


def test_it_has_the_exports_of_the_rules_and_none_of_the_searches():
    module = wasmtime.Module.from_file(wasmtime.Engine(), BUILT / "rules.wasm")
    declared = re.findall(r"EXPORT\((\w+)", (ROOT / "engine/api.c").read_text())
    assert {export.name for export in module.exports} == {"memory", *declared}
    assert (BUILT / "rules.wasm").stat().st_size < (BUILT / "engine.wasm").stat().st_size / 4
