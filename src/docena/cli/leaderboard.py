"""`docena leaderboard`."""

from __future__ import annotations

import json
from datetime import UTC, date, datetime
from typing import Annotated

import typer

from docena.cli.databases import BlankDatabaseError, DatabaseOption, existing_database
from docena.cli.i18n import InputError, complain, figure, say
from docena.cli.options import GAME_NAMES, read_count
from docena.cli.owner_options import read_ids
from docena.cli.removing import remove_each
from docena.rules import GAMES, find_game
from docena.server.api.contests import read_day
from docena.server.storage.database import Database
from docena.server.storage.leaderboard import Contest, Entry, Leaderboard, Standings
from docena.text import printable

MOST_LISTED = 100_000


def leaderboard(
    game: Annotated[str, typer.Argument(metavar="[GAME]", help=GAME_NAMES)] = "",
    day: Annotated[
        str, typer.Option("--date", metavar="YYYY-MM-DD", help=say("cli.leaderboard.date"))
    ] = "",
    top: Annotated[str, typer.Option(metavar="N", help=say("cli.leaderboard.top"))] = "20",
    remove: Annotated[
        list[str] | None, typer.Option(metavar="ID", help=say("cli.leaderboard.remove"))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.hosting.json"))] = False,
    database: DatabaseOption = "",
) -> None:
    games = [find_game(game).name] if game else list(GAMES)
    chosen_day = read_day(day.strip()) if day else date.today()
    if chosen_day is None:
        raise InputError(say("cli.leaderboard.bad-date", text=day[:20]))
    most = read_count(top, "--top", MOST_LISTED)
    if remove:
        remove_each("leaderboard", _remove, read_ids(remove, "--remove"), database)
        return
    show = _print_json if as_json else _print_columns
    try:
        with existing_database(database) as store:
            results = Leaderboard(store)
            for contest in (Contest(name, chosen_day) for name in games):
                show(contest, results.standings(contest, "", most))
    except BlankDatabaseError as error:
        complain(str(error))


def _remove(database: Database, number: int) -> str | None:
    if not (removed := Leaderboard(database).remove(number, datetime.now(UTC))):
        return None
    (game, day), nickname = removed
    blanks = {"nickname": nickname, "game": say(f"game.{game}"), "date": day}
    return say("cli.leaderboard.removed", id=number, **blanks)


def _print_json(contest: Contest, standings: Standings) -> None:
    for entry in standings.entries:
        place = {"id": entry.id, "game": contest.game, "date": str(contest.day), "rank": entry.rank}
        print(json.dumps(place | entry.result._asdict()))


def _print_columns(contest: Contest, standings: Standings) -> None:
    names = {
        "game": say(f"game.{contest.game}"),
        "date": contest.day,
        "total": figure(standings.total),
    }
    print(say("cli.leaderboard.title", count=standings.total, **names))
    if not standings.entries:
        return
    headings = say("cli.leaderboard.columns").split("|")
    rows = [headings, *map(_cells, standings.entries)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    # The nickname goes last, where its width on the screen cannot bend the columns.
    for *figures, nickname in rows:
        print("", *map(str.rjust, figures, widths), nickname, sep="  ")
    print()


def _cells(entry: Entry) -> list[str]:
    nickname, moves, seconds, assisted = entry.result
    time = f"{seconds // 60}:{seconds % 60:02}"
    helped = say("cli.leaderboard.yes") if assisted else ""
    return [f"#{entry.id}", str(entry.rank), str(moves), time, helped, printable(nickname)]
