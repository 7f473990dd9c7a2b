"""`docena review`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import Annotated

import typer
from rich.text import Text

from docena.analysis import Outcome, Review, review
from docena.cli import drawing
from docena.cli.game_files import read_game
from docena.cli.i18n import name_card, percent, say
from docena.cli.options import read_seconds
from docena.cli.why_text import chain_lines
from docena.rules import Move, Position, Record


def review_game(
    source: Annotated[str, typer.Argument(metavar="LINK_OR_FILE", help=say("cli.review.source"))],
    timeout: Annotated[str, typer.Option(metavar="SECONDS", help=say("cli.option.timeout"))] = "2",
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.option.json"))] = False,
) -> None:
    seconds = read_seconds(timeout)
    record = read_game(source)
    found = review(record, seconds)
    if as_json:
        print(json.dumps(_fields(record, found)))
        return
    console = drawing.console()
    console.print(drawing.title(record.start, record.deal))
    for line in (_judgement if found.chances else _report)(record, found):
        console.print(line)


def _fields(record: Record, found: Review) -> dict[str, object]:
    why = found.why
    return {
        "game": record.start.game.name,
        "deal": record.deal,
        "played": len(record.moves),
        "outcome": found.outcome,
        "losing_move": found.losing_move,
        "last_winnable": found.last_winnable,
        "first_lost": found.first_lost,
        "winning_moves": list(map(str, found.winning_moves)),
        "undecided_moves": list(map(str, found.undecided_moves)),
        "solution": list(map(str, found.solution)),
        "trapped": list(map(str, why.trapped)) if why else [],
        "chain": list(map(str, why.chain)) if why else [],
        "why": " ".join(chain_lines(why)) if why else None,
        "mistake": why.kind if why else None,
        "ways": [list(map(str, way)) for way in why.ways] if why else [],
        "chances": found.chances,
        "mistakes": [
            asdict(mistake) | {"better": list(map(str, mistake.better))}
            for mistake in found.mistakes
        ],
    }


def _judgement(record: Record, found: Review) -> Iterator[str | Text]:
    """Klondike is judged by what could be seen. What the exact solver knows is a footnote."""
    if found.outcome == Outcome.WON:
        yield say("cli.review.won", count=len(record.moves))
    else:
        yield say("cli.review.moves-read", count=len(record.moves))
        yield say("cli.review.chance", chance=percent(found.chances[-1]))
    is_lost = found.outcome in (Outcome.LOST, Outcome.NEVER_WINNABLE)
    if not found.mistakes:
        yield say("luck.bad-luck" if is_lost else "cli.review.no-mistake")
    for mistake in found.mistakes:
        before = record.start.replay(record.moves[: mistake.move - 1])
        passed = islice(record.positions(), mistake.move)
        unknown = {*before.face_down, *before.stock}.difference(*(one.waste for one in passed))
        chances = {"before": percent(mistake.before), "after": percent(mistake.after)}
        yield ""
        yield Text(say(f"mistake.{mistake.kind}"), "bold")
        yield say("luck.lowered", number=mistake.move, **chances)
        yield from ("", drawing.diagram(before, unknown), "", say("cli.review.played"))
        yield from (_move_line(before, record.moves[mistake.move - 1]), say("cli.review.better"))
        yield from drawing.steps(before, mistake.better)
    if found.outcome == Outcome.NEVER_WINNABLE:
        yield from ("", say("luck.never-winnable"))
    elif found.losing_move:
        yield from ("", say("luck.lost-at", number=found.losing_move))


def _report(record: Record, found: Review) -> Iterator[str | Text]:
    if found.losing_move:
        yield from _losing_move(record, found, found.losing_move)
    elif found.outcome == Outcome.WON:
        yield say("cli.review.won", count=len(record.moves))
        if found.solution:
            yield say("cli.review.solvers-win", count=len(found.solution))
    elif found.outcome == Outcome.STILL_WINNABLE:
        end = record.start.replay(record.moves)
        # A link that was cut between two moves looks whole, and only its owner can tell.
        yield say("cli.review.moves-read", count=len(record.moves))
        yield say("cli.review.still-winnable", count=len(found.solution))
        yield from ("", drawing.diagram(end), "")
        yield from drawing.steps(end, found.solution)
    elif found.outcome == Outcome.NEVER_WINNABLE:
        yield say("cli.review.never-winnable")
    else:
        yield from _range(found)


def _losing_move(record: Record, found: Review, number: int) -> Iterator[str | Text]:
    before = record.start.replay(record.moves[: number - 1])
    yield say("cli.review.lost", number=number, total=len(record.moves))
    yield from ("", drawing.diagram(before), "")
    yield say("cli.review.played")
    yield _move_line(before, record.moves[number - 1])
    if why := found.why:
        yield from ("", *chain_lines(why))
        yield from ("", say("cli.review.to-free", card=name_card(why.card)))
        yield from drawing.steps(before, why.moves)
        if why.ways[1:]:
            yield say("cli.review.other-ways")
            yield from ("  " + " ".join(map(str, way)) for way in why.ways[1:])
        return
    yield say("why.deeper")
    yield say("cli.review.kept", count=len(found.winning_moves))
    yield from (_move_line(before, move) for move in found.winning_moves)
    if found.undecided_moves:
        yield say("cli.review.unsure", moves=", ".join(map(str, found.undecided_moves)))


def _range(found: Review) -> Iterator[str]:
    winnable, lost = found.last_winnable, found.first_lost
    if lost is None:
        yield say("cli.review.unknown")
        if winnable is not None:
            yield say(
                "cli.review.winnable-until" if winnable else "cli.review.winnable-at-first",
                number=winnable,
            )
    elif winnable is None:
        yield say("cli.review.lost-by", number=lost)
    else:
        yield say("cli.review.lost-between", first=winnable + 1, last=lost)
    yield say("cli.review.more-time")


def _move_line(position: Position, move: Move) -> str:
    return f"  {move!s:<7}{drawing.describe(position, move)}"
