"""Runs the `docena` command, in this process for speed or in its own for signals and pipes."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from docena.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


def docena(*arguments, stdin=b"", **variables):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    status = None
    with (
        mock.patch.dict(os.environ, {"DOCENA_LANG": "en", **variables}),
        mock.patch.object(sys, "argv", ["docena", *map(str, arguments)]),
        mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as end:
            status = end.code
    return Result(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def start(*arguments, **variables):
    return subprocess.Popen(
        [sys.executable, "-m", "docena", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "DOCENA_LANG": "en", **variables},
    )
