"""`docena survey`."""

from __future__ import annotations

import os
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from docena import rules
from docena.analysis import Tally, survey
from docena.analysis.parallel import usable_cores
from docena.cli.i18n import InputError, complain, figure, say
from docena.cli.options import GAME_NAMES, MOST_JOBS, read_count, read_seconds
from docena.cli.progress import progress

_SECONDS_BETWEEN_CHECKPOINTS = 5
_MOST_NODES = 10**12


def survey_deals(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_NAMES)],
    deals: Annotated[str, typer.Option(metavar="N", help=say("cli.survey.deals"))] = "10000",
    first: Annotated[str, typer.Option(metavar="NUMBER", help=say("cli.survey.first"))] = "1",
    timeout: Annotated[
        str | None, typer.Option(metavar="SECONDS", help=say("cli.survey.timeout"))
    ] = None,
    nodes: Annotated[str | None, typer.Option(metavar="N", help=say("cli.survey.nodes"))] = None,
    jobs: Annotated[str | None, typer.Option(metavar="N", help=say("cli.survey.jobs"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.option.json"))] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help=say("cli.survey.save"))] = None,
    checkpoint: Annotated[
        Path | None, typer.Option(metavar="FILE", help=say("cli.survey.checkpoint"))
    ] = None,
) -> None:
    start = rules.read_deal_number(first)
    count = read_count(deals, "--deals", rules.LAST_DEAL - start + 1)
    cores = read_count(jobs, "--jobs", MOST_JOBS) if jobs else min(usable_cores(), MOST_JOBS)
    budget = read_count(nodes, "--nodes", _MOST_NODES) if nodes else None
    seconds = None if budget and not timeout else read_seconds(timeout or "10")
    empty = Tally(rules.find_game(game).name, start, seconds, budget)
    file = checkpoint or _default_checkpoint(empty, count)
    for path in filter(None, (save, file)):
        is_other_than_a_file = path.exists() and not path.is_file()
        if is_other_than_a_file or not os.access(path.parent, os.W_OK):
            raise InputError(say("cli.survey.unwritable", name=path))

    tally = _run(_resume(empty, count, file), count, cores, file)
    print(tally.to_json() if as_json else _report(tally))
    if save:
        _write(save, tally)
    if not checkpoint:
        file.unlink(missing_ok=True)


def _default_checkpoint(tally: Tally, count: int) -> Path:
    import platformdirs

    folder = platformdirs.user_cache_path("docena", appauthor=False, ensure_exists=True)
    parts = (tally.game, tally.first, count, tally.timeout, tally.nodes)
    return folder / f"survey-{'-'.join(map(str, parts))}.json"


def _resume(empty: Tally, count: int, file: Path) -> Tally:
    if not file.exists():
        return empty
    try:
        with file.open("rb") as stream:
            tally = Tally.from_json(stream.read(64 * 1024))
    except ValueError:
        raise InputError(say("cli.survey.damaged", name=file)) from None
    if tally.emptied() != empty or tally.deals > count:
        raise InputError(say("cli.survey.another", name=file))
    complain(say("cli.survey.resuming", done=figure(tally.deals), total=figure(count)))
    return tally


def _run(tally: Tally, count: int, jobs: int, file: Path) -> Tally:
    written = time.monotonic()
    try:
        with closing(survey(tally, count, jobs)) as tallies, progress(count) as show:
            for tally in tallies:
                show(tally.deals, tally.deals)
                if time.monotonic() > written + _SECONDS_BETWEEN_CHECKPOINTS:
                    _write(file, tally)
                    written = time.monotonic()
    except KeyboardInterrupt:
        complain(say("cli.survey.paused", done=figure(tally.deals), total=figure(count)))
        raise
    finally:
        _write(file, tally)
    return tally


def _write(file: Path, tally: Tally) -> None:
    """All or nothing, so that being killed here leaves the earlier file whole."""
    draft = file.with_name(f"{file.name}.{os.getpid()}.part")
    draft.write_text(tally.to_json() + "\n", encoding="ascii")
    draft.replace(file)


def _report(tally: Tally) -> str:
    low, high = (figure(100 * end, 3) for end in tally.interval)
    last = tally.first + tally.deals - 1
    lines = [
        say("cli.survey.title", game=say(f"game.{tally.game}"), first=tally.first, last=last),
        say("cli.survey.winnable", deals=figure(tally.winnable)),
        say("cli.survey.lost", deals=figure(tally.lost)),
        say("cli.survey.unknown", deals=figure(tally.unknown)),
        say("cli.survey.share", share=figure(100 * tally.share, 3), low=low, high=high),
    ]
    if tally.unknown:
        lines.append(say("cli.survey.undecided", numbers=", ".join(map(str, tally.undecided[:10]))))
    if rules.GAMES[tally.game].draw:
        lines.append(say("cli.solver-sees"))
    return "\n".join(lines)
