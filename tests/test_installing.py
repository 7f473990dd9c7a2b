"""What a user gets from `pip install`, away from the checkout. Needs the package index."""

import os
import re
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

pytestmark = pytest.mark.installing


def output(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def git_url(_folder):
    return f"git+{ROOT.as_uri()}"


def wheel(folder):
    output(sys.executable, "-m", "uv", "build", "--quiet", "--out-dir", folder, ROOT, cwd=folder)
    [built] = folder.glob("docena-*-py3-none-any.whl")
    return built


@pytest.mark.parametrize("source", [git_url, wheel])
def test_an_install_solves_and_serves(tmp_path, source):
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    output(scripts / "pip", "install", "--quiet", "--no-compile", source(tmp_path), cwd=tmp_path)
    docena = scripts / "docena"
    assert '"winnable"' in output(docena, "solve", "--deal", "1", "--json", cwd=tmp_path)

    assert '"goal"' in output(docena, "puzzle", "spanish", "1", "--json", cwd=tmp_path)

    command = [docena, "serve", "--port", "0", "--database", tmp_path / "docena.sqlite"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            site = re.search(r"http://\S+/", server.stdout.readline())[0]
            page = urllib.request.urlopen(site).read().decode()
            engine = re.search(r"assets/engine\.\w+\.wasm", page)[0]
            assert urllib.request.urlopen(site + engine).read(4) == b"\0asm"
        finally:
            server.terminate()
