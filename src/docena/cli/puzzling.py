"""`docena puzzle`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Annotated

import typer
from rich.text import Text

from docena.analysis import PUZZLE_GAMES, Puzzle, puzzle, puzzle_count
from docena.cli import drawing
from docena.cli.i18n import name_card, say
from docena.cli.options import read_count
from docena.cli.why_text import chain_lines


def show_puzzle(
    game: Annotated[str, typer.Argument(metavar="GAME", help=", ".join(PUZZLE_GAMES))],
    number: Annotated[str, typer.Argument(metavar="NUMBER", help=say("cli.puzzle.number"))],
    solution: Annotated[bool, typer.Option("--solution", help=say("cli.puzzle.solution"))] = False,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.option.json"))] = False,
) -> None:
    count = read_count(number, "NUMBER", puzzle_count(game))
    found = puzzle(game, count)
    if as_json:
        print(json.dumps(_fields(found)))
        return
    console = drawing.console()
    title = say("cli.puzzle.title", game=say(f"game.{game}"), number=count, level=found.level)
    for line in (Text(title, "bold"), *_report(found, solution)):
        console.print(line)


def _fields(found: Puzzle) -> dict[str, object]:
    return {
        "board": str(found.position),
        "goal": str(found.goal),
        "moves": list(map(str, found.moves)),
        "level": found.level,
        "kind": found.kind,
        "tempting": str(found.tempting),
        "chain": list(map(str, found.why.chain)),
    }


def _report(found: Puzzle, with_solution: bool) -> Iterator[str | Text]:
    position = found.position
    pile = next(number for number, cards in enumerate(position.piles, 1) if found.goal in cards)
    yield from (drawing.diagram(position), "")
    yield say("cli.puzzle.goal", card=name_card(found.goal), pile=pile)
    if not with_solution:
        yield say("cli.puzzle.ask")
        return
    yield ""
    yield from drawing.steps(position, found.moves)
    yield ""
    yield say("cli.puzzle.tempting", mistake=say(f"mistake.{found.kind}").lower())
    yield f"      {found.tempting!s:<7}{drawing.describe(position, found.tempting)}"
    yield from ("", *chain_lines(found.why))
