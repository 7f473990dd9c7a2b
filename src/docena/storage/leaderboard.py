"""Each day's results, ranked by fewest moves. Equal counts share a rank, earliest first."""

from __future__ import annotations

import hashlib
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Executable, Table, bindparam, case, delete, func, select

from docena.storage.database import Database
from docena.storage.tables import results, tallies


class Board(NamedTuple):
    game: str
    day: date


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


def _on_board(table: Table) -> ColumnElement[bool]:
    return (table.c.game == bindparam("game")) & (table.c.day == bindparam("day"))


def _standings_query() -> Executable:
    """The leaders and the player's own row: one statement, so that its figures agree."""
    leaders = (
        select(results)
        .where(_on_board(results))
        .order_by(results.c.moves, results.c.received, results.c.id)
        .limit(bindparam("most"))
    )
    own = select(results).where(_on_board(results), results.c.player == bindparam("player"))
    rows = select(leaders.subquery()).union(own).subquery()
    players = select(func.coalesce(func.sum(tallies.c.players), 0)).where(_on_board(tallies))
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
    best = {
        name: case((new.moves < old.moves, new[name]), else_=old[name])
        for name in ("moves", "seconds", "assisted", "received")
    }
    return insert.on_conflict_do_update(
        index_elements=["player", "game", "day"],
        set_={"nickname": new.nickname, **best},
        where=(new.moves < old.moves) | (new.nickname != old.nickname),
    )


def _key(board: Board, secret: str) -> dict[str, Any]:
    # The secret is 128 random bits, so a quick hash is enough. The board is in the hash so that
    # it does not link one person's entries across days.
    player = hashlib.sha256(f"{board.game}/{board.day}/{secret}".encode()).digest()
    return {"player": player, **board._asdict()}


class Leaderboard:
    """A player is whoever knows a secret, which is stored only hashed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._standings = _standings_query()
        self._submit = _keep_best(database)

    def submit(self, board: Board, secret: str, result: Result, now: datetime) -> None:
        """The player's fewest moves stands, under their latest nickname."""
        values = _key(board, secret) | result._asdict() | {"received": now.astimezone(UTC)}
        self._database.write(self._submit, values)

    def standings(self, board: Board, secret: str, most: int) -> Standings:
        """The first `most` entries, and the player's wherever it is. `secret` may be ""."""
        rows = self._database.read(self._standings, _key(board, secret) | {"most": most})
        first_place: dict[int, int] = {}
        entries = []
        for place, (_, my_rank, entry_id, *fields) in enumerate(rows, 1):
            result = Result._make(fields)
            rank = first_place.setdefault(result.moves, my_rank or place)
            entries.append(Entry(entry_id, rank, result, my_rank is not None))
        mine = next((entry for entry in entries if entry.is_mine), None)
        return Standings(rows[0].total if rows else 0, entries[:most], mine)

    def withdraw(self, board: Board, secret: str) -> None:
        own = delete(results).where(_on_board(results), results.c.player == bindparam("player"))
        self._database.write(own, _key(board, secret))

    def remove(self, entry_id: int) -> bool:
        return self._database.write(delete(results).where(results.c.id == entry_id)) > 0
