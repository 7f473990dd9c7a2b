"""The engine under each end of wasmtime's declared range, and with little address space."""

import json
import os
import subprocess
import sys
import tomllib
from importlib.metadata import version

import pytest

from builder.paths import ROOT
from docena import GAMES, deal, solve

# Keeps eight searches at once, as a server's threads would.
SOLVING = """
import importlib.metadata, json, sys
from docena import GAMES, Search, deal, solve

searches = [Search(deal("spanish", 1)) for _ in range(8)]
answers = {"wasmtime": importlib.metadata.version("wasmtime")}
answers["wins"] = [str(solve(deal(game, 1), None)) for game in GAMES]
if "--fill" in sys.argv:
    searches[0] = Search(deal("klondike-3", 17148))
    answers["filled"] = searches[0].run(None).verdict
print(json.dumps(answers))
"""
# Runs its argument as under `ulimit -v 4000000`, which only Linux enforces.
LIMITED = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (4_000_000 * 1024,) * 2)
exec(sys.argv[1])
"""


def answers(*arguments, **environment):
    command = [sys.executable, "-c", *arguments]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def expected(wasmtime):
    return {"wasmtime": wasmtime, "wins": [str(solve(deal(game, 1), None)) for game in GAMES]}


def test_a_limit_on_address_space_changes_no_answer():
    assert answers(LIMITED, SOLVING) == expected(version("wasmtime"))


@pytest.mark.slow
def test_a_search_that_fills_its_arena_under_that_limit_is_unknown():
    assert answers(LIMITED, SOLVING, "--fill")["filled"] == "unknown"


@pytest.mark.installing
@pytest.mark.parametrize("end", ["lowest", "highest"])
def test_both_ends_of_the_declared_range_solve(tmp_path, end):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [declared] = [line for line in project["dependencies"] if line.startswith("wasmtime")]
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--target", tmp_path]
    subprocess.run([*install, "--resolution", end, "--no-deps", declared], check=True)
    [installed] = tmp_path.glob("wasmtime-*.dist-info")
    wanted = expected(installed.stem.partition("-")[2])
    assert answers(SOLVING, PYTHONPATH=str(tmp_path)) == wanted
    assert answers(LIMITED, SOLVING, PYTHONPATH=str(tmp_path)) == wanted
