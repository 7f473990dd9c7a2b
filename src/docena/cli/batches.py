"""`--batch`: JSON Lines in and out, in constant memory."""

from __future__ import annotations

import io
import json
import math
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, count, islice

from docena.analysis.parallel import ordered_map
from docena.boards.decoding import decode
from docena.cli.answers import start_engine
from docena.cli.i18n import InputError, explain, say
from docena.cli.options import open_input
from docena.cli.progress import progress
from docena.rules import Game, NotationError

LONGEST_LINE = 1024 * 1024
_LINES_A_TASK = 16
_TASKS_AHEAD = 64
# How a JSON array of objects begins, or an object that is spread over several lines.
_OTHER_LAYOUT = re.compile(r"[\ufeff\s]*(\[\s*(\{.*)?|\{\s*)", re.DOTALL)

_Line = tuple[int, str | None]
"""A line's number and its text, which is `None` if it was too long."""
_Answer = Callable[[str, Game | str | None, float], str]
"""Given a board, its game and when the work began, it gives the fields of a JSON object."""


def _finite(text: str) -> float | None:
    """JSON has no NaN or infinity, so neither may be echoed in an id."""
    return float(text) if math.isfinite(float(text)) else None


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite, strict=False)


def answer_batch(name: str, game: Game | None, answer: _Answer, jobs: int) -> None:
    done = bad = 0
    with open_input(name) as stream:
        size = 0 if name == "-" else os.fstat(stream.fileno()).st_size
        lines, hint = _check_layout(_read_lines(stream))
        tasks = iter(lambda: list(islice(lines, _LINES_A_TASK if jobs > 1 else 1)), [])
        results = ordered_map(partial(_answer_all, game, answer), tasks, jobs, _TASKS_AHEAD)
        # Answers scrolling by on the same terminal are progress enough.
        with closing(results), progress(size or None, hidden=sys.stdout.isatty()) as show:
            position = 0
            for answers, errors, length in results:
                sys.stdout.write("".join(answers))
                sys.stdout.flush()
                done += len(answers)
                bad += errors
                position += length
                show(position, done)
    if bad:
        raise InputError(say("cli.batch.bad-lines", count=bad, total=done) + hint)


def _check_layout(lines: Iterator[_Line]) -> tuple[Iterator[_Line], str]:
    """Refuses JSON whose every line would fail. Returns the lines, and a hint if some will."""
    first = list(islice(lines, 1))
    if not (first and _OTHER_LAYOUT.fullmatch(opening := first[0][1] or "")):
        return chain(first, lines), ""
    if _parse(opening) is None:
        first += islice(lines, 1)
        if not isinstance(_parse(first[-1][1] or ""), dict):
            raise InputError(say("cli.batch.layout"))
    return chain(first, lines), " " + say("cli.batch.layout")


def _read_lines(stream: io.BufferedReader) -> Iterator[_Line]:
    # Bytes that do not fit are kept, so that `decode` can read a line that Windows saved.
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), "surrogateescape")
    for number in count(1):
        line = text.readline(LONGEST_LINE + 1)
        if not line:
            return
        if len(line) > LONGEST_LINE and not line.endswith("\n"):
            yield number, None
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
            continue
        try:
            line = line if line.isascii() else decode(line.encode(errors="surrogateescape"))
        except NotationError:
            yield number, ""  # It gets its error, and the other lines their answers.
            continue
        if line.strip("\ufeff\x1a").strip():
            yield number, line


def _answer_all(
    game: Game | None, answer: _Answer, lines: list[_Line]
) -> tuple[list[str], int, int]:
    """The answers, how many of them are errors, and the length of their input."""
    start_engine()
    answers = []
    errors = 0
    for number, line in lines:
        started = time.perf_counter()
        name = None
        try:
            request = _read_request(number, line)
            name = request.get("id")
            board, named_game = request.get("board"), request.get("game") or game
            if not isinstance(board, str):
                raise InputError(say("cli.batch.no-board", line=number))
            fields = answer(board, game if named_game is game else str(named_game), started)
        except (InputError, NotationError) as error:
            errors += 1
            answers.append(json.dumps({"id": name, "error": " ".join(explain(error))}) + "\n")
        else:
            answers.append(f'{{"id": {json.dumps(name)}, {fields}}}\n')
    return answers, errors, sum(len(line or "") for _, line in lines)


def _read_request(number: int, line: str | None) -> dict[str, object]:
    if line is None:
        raise InputError(say("cli.batch.too-long", line=number, limit=LONGEST_LINE // 1024))
    request = _parse(line)
    if not isinstance(request, dict):
        raise InputError(say("cli.batch.not-json", line=number))
    return request


def _parse(line: str) -> object:
    try:
        return _DECODER.decode(line.strip().lstrip("\ufeff").removesuffix(","))
    except (ValueError, RecursionError):
        return None
