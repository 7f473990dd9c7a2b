"""Each day's results, ranked by fewest moves. Equal counts share a rank, earliest first."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import (
    ColumnElement,
    Executable,
    Table,
    bindparam,
    case,
    delete,
    func,
    select,
    tuple_,
)

from docena.storage.database import Database
from docena.storage.tables import results, tallies

_P = ParamSpec("_P")
_R = TypeVar("_R")


class Contest(NamedTuple):
    """One game on one day: the key of a leaderboard."""

    game: str
    day: date


# Programs written against release 1.0.0 use this name, and may pass a contest as `board=`.
Board = Contest


def _accepts_old_keyword(method: Callable[_P, _R]) -> Callable[_P, _R]:
    @wraps(method)
    def call(*arguments: _P.args, **keywords: _P.kwargs) -> _R:
        if "board" in keywords:
            keywords["contest"] = keywords.pop("board")
        return method(*arguments, **keywords)

    return call


class Result(NamedTuple):
    nickname: str
    moves: int
    seconds: int
    assisted: bool


class Entry(NamedTuple):
    id: int
    rank: int
    result: Result
    is_mine: bool


class Standings(NamedTuple):
    total: int
    entries: list[Entry]
    mine: Entry | None


def _in_contest(table: Table) -> ColumnElement[bool]:
    return (table.c.game == bindparam("game")) & (table.c.day == bindparam("day"))


def _standings_query() -> Executable:
    """The leaders and the player's own row: one statement, so that its figures agree."""
    leaders = (
        select(results)
        .where(_in_contest(results))
        .order_by(results.c.moves, results.c.received, results.c.id)
        .limit(bindparam("most"))
    )
    own = select(results).where(_in_contest(results), results.c.player == bindparam("player"))
    rows = select(leaders.subquery()).union(own).subquery()
    players = select(func.coalesce(func.sum(tallies.c.players), 0)).where(_in_contest(tallies))
    ahead = players.where(tallies.c.moves < rows.c.moves).scalar_subquery()
    is_mine = rows.c.player == bindparam("player")
    return select(
        players.scalar_subquery().label("total"),
        # Null in the other rows, whose ranks follow from their places in the list.
        case((is_mine, ahead + 1)).label("my_rank"),
        *rows.c["id", *Result._fields],
    ).order_by(rows.c.moves, rows.c.received, rows.c.id)


def _keep_best(database: Database) -> Executable:
    insert = database.insert(results)
    new, old = insert.excluded, results.c
    # False sorts first, so an unaided result beats an assisted one whatever their moves.
    is_better = tuple_(new.assisted, new.moves) < tuple_(old.assisted, old.moves)
    best = {
        name: case((is_better, new[name]), else_=old[name])
        for name in ("moves", "seconds", "assisted", "received")
    }
    return insert.on_conflict_do_update(
        index_elements=["player", "game", "day"],
        set_={"nickname": new.nickname, **best},
        where=is_better | (new.nickname != old.nickname),
    )


def _key(contest: Contest, secret: str) -> dict[str, Any]:
    # The secret is 128 random bits, so a quick hash is enough. The contest is in the hash so that
    # it does not link one person's entries across days.
    player = hashlib.sha256(f"{contest.game}/{contest.day}/{secret}".encode()).digest()
    return {"player": player, **contest._asdict()}


class Leaderboard:
    """A player is whoever knows a secret, which is stored only hashed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._standings = _standings_query()
        self._submit = _keep_best(database)

    @_accepts_old_keyword
    def submit(self, contest: Contest, secret: str, result: Result, now: datetime) -> None:
        """The player's best stands, under their latest nickname: unaided, then fewest moves."""
        values = _key(contest, secret) | result._asdict() | {"received": now.astimezone(UTC)}
        self._database.write(self._submit, values)

    @_accepts_old_keyword
    def standings(self, contest: Contest, secret: str, most: int) -> Standings:
        """The first `most` entries, and the player's wherever it is. `secret` may be ""."""
        rows = self._database.read(self._standings, _key(contest, secret) | {"most": most})
        first_place: dict[int, int] = {}
        entries = []
        for place, (_, my_rank, entry_id, *fields) in enumerate(rows, 1):
            result = Result._make(fields)
            rank = first_place.setdefault(result.moves, my_rank or place)
            entries.append(Entry(entry_id, rank, result, my_rank is not None))
        mine = next((entry for entry in entries if entry.is_mine), None)
        return Standings(rows[0].total if rows else 0, entries[:most], mine)

    @_accepts_old_keyword
    def withdraw(self, contest: Contest, secret: str) -> None:
        own = delete(results).where(_in_contest(results), results.c.player == bindparam("player"))
        self._database.write(own, _key(contest, secret))

    def remove(self, entry_id: int) -> bool:
        return self._database.write(delete(results).where(results.c.id == entry_id)) > 0
