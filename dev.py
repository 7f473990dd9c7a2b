#!/usr/bin/env python3
"""Sets up .venv, builds Docena and runs one task. Needs only Python 3.11 or later.

play [ARGS]   open the game, or run `docena ARGS`
test [ARGS]   run the tests; ARGS go to pytest, and `-m slow` runs the long ones
vitest [ARGS] run only the tests of the page's logic; ARGS go to Vitest
lint          run the linters, formatters and type checkers
format        apply the formatters
build         only set up and build
lock          rewrite the pins in requirements/ from pyproject.toml
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
BUILD_INPUTS = (
    "engine",
    "client",
    "builder",
    "package-lock.json",
    "src/docena/boards/notation.json",
    "src/docena/analysis/puzzles",
    "src/docena/engine/causes.json",
    "src/docena/engine/links.json",
)


def run(program: str, *arguments: str) -> None:
    path = f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, "VIRTUAL_ENV": str(VENV)}
    command = [shutil.which(program, path=path) or program, *arguments]
    with subprocess.Popen(command, cwd=ROOT, env=environment) as process:
        while process.returncode is None:
            try:
                process.wait()
            except KeyboardInterrupt:
                continue  # The program got the Ctrl-C too: let it finish in its own way.
    if process.returncode:
        sys.exit(process.returncode)


def when_changed(name: str, inputs: Iterable[Path], step: Callable[[], None]) -> None:
    digest = hashlib.sha256()
    for file in sorted(inputs):
        digest.update(file.name.encode() + file.read_bytes())
    stamp = VENV / f"{name}.stamp"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        step()
        stamp.write_text(digest.hexdigest())


def files_under(*names: str) -> list[Path]:
    found = [path for name in names for path in (ROOT / name, *(ROOT / name).rglob("*"))]
    return [path for path in found if path.is_file() and path.suffix != ".pyc"]


def install(pins: str) -> None:
    print("Installing into .venv ...", flush=True)
    run("uv", "pip", "install", "--quiet", "--compile-bytecode", "-r", f"requirements/{pins}.txt")
    run("uv", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--editable", ".")


def build() -> None:
    print("Building the engine and the pages ...", flush=True)
    run("python", "-m", "builder")


def prepare(pins: str) -> None:
    if not shutil.which("uv", path=SCRIPTS):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
    when_changed(pins, files_under(f"requirements/{pins}.txt"), lambda: install(pins))
    if not (ROOT / "src/docena/built").exists():
        (VENV / "build.stamp").unlink(missing_ok=True)
    languages = ROOT.glob("src/docena/locales/**/*.toml")  # The fonts and previews use them.
    when_changed("build", [*files_under(*BUILD_INPUTS), *languages], build)


def c_files() -> list[str]:
    sources = files_under("engine", "tests", "benchmarks")
    return [str(path) for path in sources if path.suffix in (".c", ".h")]


def play(*arguments: str) -> None:
    run("docena", *arguments)


def test(*arguments: str) -> None:
    run("pytest", *arguments)


def vitest(*arguments: str) -> None:
    run("python", "-m", "builder.node", "vitest", "run", *arguments)


def lint() -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports", "--no-cache", "--no-logo")
    run("clang-format", "--dry-run", "--Werror", *c_files())
    for project in (".", "client/features/offline"):
        run("python", "-m", "builder.node", "tsc", "--project", project)
    run("python", "-m", "builder.node", "biome", "ci", "--colors=off", "--error-on-warnings")


def apply_formatters() -> None:
    run("ruff", "format", "--quiet")
    run("clang-format", "-i", *c_files())
    run("python", "-m", "builder.node", "biome", "check", "--write", "--linter-enabled=false")
    run("ruff", "check", "--fix", "--quiet")


def lock() -> None:
    compile_pins = ["pip", "compile", "--quiet", "--universal", "--no-header", "--no-annotate"]
    compile_pins += ["--python-version", "3.11", "pyproject.toml", "--group", "build"]
    run("uv", *compile_pins, "--group", "dev", "-o", "requirements/dev.txt")
    run("uv", *compile_pins, "-c", "requirements/dev.txt", "-o", "requirements/play.txt")


TASKS: dict[str, Callable[..., None]] = {
    "play": play,
    "test": test,
    "vitest": vitest,
    "lint": lint,
    "format": apply_formatters,
    "build": lambda: None,
    "lock": lock,
}


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python runs first)
        sys.exit("Docena needs Python 3.11 or later.")
    task, *arguments = sys.argv[1:] or [""]
    if task not in TASKS:
        sys.exit(__doc__)
    prepare("play" if task == "play" else "dev")
    TASKS[task](*arguments)


if __name__ == "__main__":
    main()
