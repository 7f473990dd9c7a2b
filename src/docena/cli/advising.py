"""`docena advise`."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass
from typing import Annotated

import typer

from docena import boards, rules
from docena.cli.answers import start_engine
from docena.cli.batches import answer_batch
from docena.cli.i18n import InputError, percent, say
from docena.cli.options import MOST_JOBS, open_input, read_count, read_seconds
from docena.engine import Advice, advise
from docena.engine.adviser import MOST_NODES
from docena.rules import Game, View

_GAMES = [name for name, game in rules.GAMES.items() if game.draw]


@dataclass(frozen=True)
class _Question:
    seconds: float
    nodes: int | None

    def advise(self, view: View) -> Advice:
        return advise(view, self.seconds, nodes=self.nodes)

    def answer(self, board: str, game: Game | str | None, started: float) -> str:
        view = boards.read_view(board, _checked(game))
        return _json_fields(self.advise(view), started)


def advise_on(
    file: Annotated[str | None, typer.Argument(metavar="FILE", help=say("cli.advise.file"))] = None,
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", help=", ".join(_GAMES), show_default=_GAMES[0]),
    ] = None,
    deal: Annotated[str | None, typer.Option(metavar="NUMBER", help=say("cli.advise.deal"))] = None,
    timeout: Annotated[str, typer.Option(metavar="SECONDS", help=say("cli.option.timeout"))] = "10",
    nodes: Annotated[str | None, typer.Option(metavar="N", help=say("cli.advise.nodes"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.option.json"))] = False,
    batch: Annotated[str | None, typer.Option(metavar="FILE", help=say("cli.advise.batch"))] = None,
    jobs: Annotated[str, typer.Option(metavar="N", help=say("cli.option.jobs"))] = "1",
) -> None:
    budget = None if nodes is None else read_count(nodes, "--nodes", MOST_NODES)
    question = _Question(read_seconds(timeout), budget)
    cores = read_count(jobs, "--jobs", MOST_JOBS)
    chosen = _checked(game)
    if sum(source is not None for source in (file, deal, batch)) > 1:
        raise InputError(say("cli.solve.one-source"))
    if batch is not None:
        answer_batch(batch, chosen, question.answer, cores)
        return
    number = None if deal is None else rules.read_deal_number(deal)
    if number:
        start = rules.deal(chosen or _GAMES[0], number)
        view = View.of(start, unseen=start.stock)
    else:
        with open_input(file or "-") as stream:
            view = boards.read_view(stream.read(boards.LARGEST_BOARD + 1), chosen)
    start_engine()
    started = time.perf_counter()
    advice = question.advise(view)
    if as_json:
        print(f"{{{_json_fields(advice, started)}}}")
    else:
        _show(view, advice, number)


def _checked(name: Game | str | None) -> Game | None:
    game = None if name is None else rules.find_game(name)
    if game and not game.draw:
        raise InputError(say("cli.advise.open-game", game=say(f"game.{game}"), code=game))
    return game


def _json_fields(advice: Advice, started: float) -> str:
    ms = round((time.perf_counter() - started) * 1000, 3)
    moves = json.dumps(list(map(str, advice.moves)))
    return f'"moves": {moves}, "chance": {advice.chance}, "ms": {ms}'


def _show(view: View, advice: Advice, deal: int | None) -> None:
    from docena.cli import drawing

    position = view.imagine()
    console = drawing.console()
    diagram = drawing.diagram(position, view.unknown)
    console.print(drawing.title(position, deal), "", diagram, "", sep="\n")
    wins = position.replay(advice.moves).is_won
    if not advice.moves:
        console.print(say("cli.solve.won" if wins else "cli.advise.stuck"), style="bold")
        return
    headline = "cli.advise.wins" if wins else "cli.advise.chance"
    console.print(say(headline, chance=percent(advice.chance)), style="bold")
    for line in drawing.steps(position, advice.moves):
        console.print(line)
    if not wins:
        console.print(say("cli.advise.next"))
