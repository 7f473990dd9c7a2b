"""`docena solve`."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from docena import boards, rules
from docena.cli.i18n import InputError, figure, name_card, say
from docena.cli.options import GAME_NAMES, MOST_JOBS, open_input, read_count, read_seconds
from docena.text import printable

if TYPE_CHECKING:
    from docena.cli.answers import Question


def solve(
    file: Annotated[str | None, typer.Argument(metavar="FILE", help=say("cli.solve.file"))] = None,
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", help=GAME_NAMES, show_default=rules.DEFAULT_GAME),
    ] = None,
    deal: Annotated[str | None, typer.Option(metavar="NUMBER", help=say("cli.solve.deal"))] = None,
    timeout: Annotated[str, typer.Option(metavar="SECONDS", help=say("cli.option.timeout"))] = "10",
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.option.json"))] = False,
    batch: Annotated[str | None, typer.Option(metavar="FILE", help=say("cli.solve.batch"))] = None,
    jobs: Annotated[str, typer.Option(metavar="N", help=say("cli.option.jobs"))] = "1",
    shortest: Annotated[bool, typer.Option("--shortest", help=say("cli.solve.shortest"))] = False,
) -> None:
    from docena.cli.answers import Question

    question = Question(read_seconds(timeout), shortest)
    cores = read_count(jobs, "--jobs", MOST_JOBS)
    chosen = None if game is None else rules.find_game(game)
    if sum(source is not None for source in (file, deal, batch)) > 1:
        raise InputError(say("cli.solve.one-source"))
    if batch is not None:
        from docena.cli.batches import answer_batch

        answer_batch(batch, chosen, question.answer, cores)
    elif deal is not None:
        number = rules.read_deal_number(deal)
        started = time.perf_counter()
        position = rules.deal(chosen or rules.DEFAULT_GAME, number)
        _solve_one(position, time.perf_counter() - started, question, as_json, number)
    else:
        with open_input(file or "-") as stream:
            board = stream.read(boards.LARGEST_BOARD + 1)
        started = time.perf_counter()
        found = boards.read(board, chosen)
        reading = time.perf_counter() - started
        board_chose = chosen is None and found.position.game.name != rules.DEFAULT_GAME
        notes = list(_how_it_was_read(found, board_chose))
        _solve_one(found.position, reading, question, as_json, notes=notes, board_chose=board_chose)


def _how_it_was_read(found: boards.Reading, board_chose: bool) -> Iterator[str]:
    yield say(f"read-as.{found.layout}")
    if found.unused:
        yield printable(say("solver.unused", text=found.unused))
    if board_chose:
        yield say("cli.solve.draw-chose", draw=found.position.game.draw)
    if found.position.stock:
        yield say("cli.solve.drawn-first", card=name_card(found.position.stock[0]))


def _solve_one(
    position: rules.Position,
    reading: float,
    question: Question,
    as_json: bool,
    deal: int | None = None,
    *,
    notes: Sequence[str] = (),
    board_chose: bool = False,
) -> None:
    from docena import engine
    from docena.cli.answers import start_engine

    start_engine()
    started = time.perf_counter() - reading
    solution = question.solve(position)
    if as_json:
        named = f'"game": "{position.game}", ' if board_chose else ""
        print(f"{{{named}{question.json_fields(solution, started)}}}")
        return
    milliseconds = figure((time.perf_counter() - started) * 1000, 1)

    from docena.cli import drawing

    console = drawing.console()
    console.print(drawing.title(position, deal), "", drawing.diagram(position), "", sep="\n")
    if notes:
        console.print(*notes, "", sep="\n")
    verdict = "won" if position.is_won else solution.verdict
    count = len(solution.moves)
    console.print(say(f"cli.solve.{verdict}", count=count, ms=milliseconds), style="bold")
    if question.shortest and solution.moves:
        claim = "proved-shortest" if solution.is_shortest else "at-least"
        console.print(say(f"cli.solve.{claim}", count=solution.at_least))
    if position.face_down and solution.verdict != engine.Verdict.UNKNOWN:
        console.print(say("cli.solver-sees"))
    for line in drawing.steps(position, solution.moves):
        console.print(line)
