"""The whole engine, compiled natively and fuzzed: `pytest -m sanitizers`."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from builder.engine import SOURCES
from builder.paths import ROOT

DRIVER = Path(__file__).with_name("fuzz.c")


def test_the_fuzzer_calls_every_export():
    exports = {name for path in SOURCES for name in re.findall(r"EXPORT\((\w+)", path.read_text())}
    calls = DRIVER.read_text().partition("static uint64_t state")[2]
    assert {name for name in exports if f"{name}(" not in calls} == {
        "position_address",
        "line_address",
    }


@pytest.mark.sanitizers
@pytest.mark.timeout(600)
@pytest.mark.parametrize("arena", [None, 50_000], ids=["whole-arena", "arena-runs-out"])
def test_the_engine_is_clean_under_the_sanitizers(tmp_path, arena):
    program = tmp_path / "fuzz"
    flags = ["-std=c11", "-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    flags += [f"-DARENA_BYTES={arena}"] if arena else []
    compiler = [os.environ.get("CC", "cc"), *flags, "-I", ROOT / "engine"]
    subprocess.run([*compiler, DRIVER, *SOURCES, "-o", program], check=True)
    run = subprocess.run([program, "1", "5000"], capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    wins, losses, refusals = map(int, run.stdout.split())
    assert min(wins, losses, refusals) > 200
