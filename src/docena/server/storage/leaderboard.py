"""Each day's results, unaided first and then by fewest moves. Ties share a rank."""

from __future__ import annotations

import hashlib
import unicodedata
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Executable,
    Table,
    bindparam,
    case,
    func,
    select,
    tuple_,
    update,
)

from docena.server.storage.database import Database
from docena.server.storage.deleting import delete_for_good
from docena.server.storage.tables import bans, in_utc, results, tallies


class Contest(NamedTuple):
    """One game on one day: the key of a leaderboard."""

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
    unaided: int
    entries: list[Entry]
    mine: Entry | None


class Ban(NamedTuple):
    """Whether the owner removed an entry of this player, and one of this nickname."""

    of_player: bool
    of_nickname: bool


# In an UPDATE, a parameter cannot have the name of a column.
_GIVEN = {column.name: bindparam(f"given_{column.name}", type_=column.type) for column in results.c}
_NICKNAME_HASH = bindparam("given_nickname_hash", type_=bans.c.digest.type)
# False sorts first, so an unaided result beats an assisted one whatever their moves.
_ORDER = ("assisted", "moves", "received", "id")


def _in_contest(table: Table) -> ColumnElement[bool]:
    return (table.c.game == _GIVEN["game"]) & (table.c.day == _GIVEN["day"])


_IS_OWN = _in_contest(results) & (results.c.player == _GIVEN["player"])
_PLAYER_IS_BANNED = select(bans).where(bans.c.digest == _GIVEN["player"]).exists()
_NICKNAME_IS_BANNED = select(bans).where(bans.c.digest == _NICKNAME_HASH).exists()


def _standings_query() -> Executable:
    """The leaders and the player's own row: one statement, so that its figures agree."""
    leaders = (
        select(results)
        .where(_in_contest(results))
        .order_by(*results.c[_ORDER])
        .limit(bindparam("given_most"))
    )
    rows = select(leaders.subquery()).union(select(results).where(_IS_OWN)).subquery()
    players = select(func.coalesce(func.sum(tallies.c.players), 0)).where(_in_contest(tallies))
    is_ahead = tuple_(tallies.c.assisted, tallies.c.moves) < tuple_(rows.c.assisted, rows.c.moves)
    ahead = players.where(is_ahead).scalar_subquery()
    return select(
        # Each tally is read once for the two of them.
        players.where(~tallies.c.assisted).scalar_subquery().label("unaided"),
        players.where(tallies.c.assisted).scalar_subquery().label("helped"),
        # Null in the other rows, whose ranks follow from their places in the list.
        case((rows.c.player == _GIVEN["player"], ahead + 1)).label("my_rank"),
        *rows.c["id", *Result._fields],
    ).order_by(*rows.c[_ORDER])


def _enter(database: Database) -> Executable:
    names = [name for name in _GIVEN if name != "id"]
    row = select(*(_GIVEN[name] for name in names))
    allowed = row.where(~_PLAYER_IS_BANNED, ~_NICKNAME_IS_BANNED)
    insert = database.insert_new(results).from_select(names, allowed)
    return insert.execution_options(preserve_rowcount=True)


def _keep_best() -> Executable:
    new, old = _GIVEN, results.c
    is_better = tuple_(new["assisted"], new["moves"]) < tuple_(old.assisted, old.moves)
    best = {
        name: case((is_better, new[name]), else_=old[name])
        for name in ("moves", "seconds", "assisted", "received")
    }
    # A namesake who was there before a removal may keep the name.
    is_change = case((old.nickname == new["nickname"], is_better), else_=~_NICKNAME_IS_BANNED)
    return update(results).where(_IS_OWN, is_change).values(nickname=new["nickname"], **best)


def _player_hash(contest: Contest, secret: str) -> bytes:
    # The secret is 128 random bits, so a quick hash is enough. The contest is in the hash so that
    # it does not link one person's entries across days.
    return hashlib.sha256(f"{contest.game}/{contest.day}/{secret}".encode()).digest()


def _nickname_hash(contest: Contest, nickname: str) -> bytes:
    """The same for a nickname in other capitals, accents, spacing or punctuation."""
    # These hashes are stored, so this way of folding must never change.
    plain = unicodedata.normalize("NFKD", nickname).casefold()
    signs = "".join(sign for sign in plain if unicodedata.category(sign)[0] not in "MCZ")
    name = "".join(filter(str.isalnum, signs)) or signs
    return hashlib.sha256(f"nickname/{contest.game}/{contest.day}/{name}".encode()).digest()


def _given(contest: Contest, secret: str, **others: object) -> dict[str, Any]:
    values = {"player": _player_hash(contest, secret), **contest._asdict(), **others}
    return {f"given_{name}": value for name, value in values.items()}


class Leaderboard:
    """A player is whoever knows a secret, which is stored only hashed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._standings = _standings_query()
        self._enter = _enter(database)
        self._keep_best = _keep_best()

    def submit(
        self, contest: Contest, secret: str, result: Result, now: datetime, *, may_add: bool = True
    ) -> bool:
        """The player's best stands, under their latest nickname. Tells whether it is a new entry.

        Nothing changes for a player or a nickname that the owner removed: see `ban`.
        """
        values = _given(
            contest,
            secret,
            **result._asdict(),
            received=in_utc(now),
            nickname_hash=_nickname_hash(contest, result.nickname),
        )
        if may_add and self._database.write(self._enter, values):
            return True
        self._database.write(self._keep_best, values)
        return False

    def standings(self, contest: Contest, secret: str, most: int) -> Standings:
        """The first `most` entries, and the player's wherever it is. `secret` may be ""."""
        rows = self._database.read(self._standings, _given(contest, secret, most=most))
        first_place: dict[tuple[bool, int], int] = {}
        entries = []
        for place, (_, _, my_rank, entry_id, *fields) in enumerate(rows, 1):
            result = Result._make(fields)
            rank = first_place.setdefault((result.assisted, result.moves), my_rank or place)
            entries.append(Entry(entry_id, rank, result, my_rank is not None))
        mine = next((entry for entry in entries if entry.is_mine), None)
        unaided, helped = rows[0][:2] if rows else (0, 0)
        return Standings(unaided + helped, unaided, entries[:most], mine)

    def nickname(self, contest: Contest, entry_id: int) -> str | None:
        query = select(results.c.nickname).where(_in_contest(results), results.c.id == entry_id)
        rows = self._database.read(query, _given(contest, ""))
        return rows[0].nickname if rows else None

    def ban(self, contest: Contest, secret: str, nickname: str) -> Ban:
        values = _given(contest, secret, nickname_hash=_nickname_hash(contest, nickname))
        [row] = self._database.read(select(_PLAYER_IS_BANNED, _NICKNAME_IS_BANNED), values)
        return Ban._make(row)

    def withdraw(self, contest: Contest, secret: str, now: datetime) -> None:
        is_own = results.c.player == _player_hash(contest, secret)
        if self._database.read(select(results).where(is_own)):  # Or else no writer need wait.
            with self._database.transaction() as connection:
                delete_for_good(connection, results, is_own, now)

    def remove(self, entry_id: int, now: datetime) -> tuple[Contest, str] | None:
        """For the owner: returns its contest and nickname. Neither it nor its player can return."""
        # Without the lock, an insert that is under way would not see the ban.
        with self._database.transaction(results) as connection:
            row = delete_for_good(connection, results, results.c.id == entry_id, now)
            if not row:
                return None
            contest = Contest(row.game, row.day)
            for digest in (row.player, _nickname_hash(contest, row.nickname)):
                connection.execute(self._database.insert_new(bans), {"digest": digest})
        return contest, row.nickname
