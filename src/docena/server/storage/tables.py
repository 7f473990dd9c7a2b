"""The tables as the newest migration leaves them. A test holds the two together."""

from __future__ import annotations

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

VERSION_TABLE = "docena_version"
"""A database that has this table is ours, whatever else it holds."""

_ID = BigInteger().with_variant(Integer(), "sqlite")

metadata = MetaData()

messages = Table(
    "messages",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("fingerprint", LargeBinary, nullable=False, unique=True),
    Column("received", DateTime(timezone=True), nullable=False),
    Column("text", Text, nullable=False),
    Column("reply_to", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("game", Text, nullable=False),
    # When to mail it to the owner. Null once that is done, or if mail was off.
    Column("mail_due", DateTime(timezone=True)),
    # The address of the server that got it, which `game` follows. Null before revision 4.
    Column("site", Text),
    Index("messages_to_mail", "mail_due", "id"),
)

results = Table(
    "results",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("game", Text, nullable=False),
    Column("day", Date, nullable=False),
    Column("player", LargeBinary, nullable=False),
    Column("nickname", Text, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("received", DateTime(timezone=True), nullable=False),
    Index("results_by_player", "player", "game", "day", unique=True),
    Index("results_by_rank", "game", "day", "assisted", "moves", "received", "id"),
)

# How many results have each move count, kept by triggers. A total or a rank is a sum of a few
# of these rows, where counting results would take longer the more people played.
tallies = Table(
    "tallies",
    metadata,
    Column("game", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("assisted", Boolean, primary_key=True),
    Column("moves", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# Who may not return to a leaderboard: the hash of a removed entry's secret, and of its nickname.
# Both hashes include the game and the day.
bans = Table("removals", metadata, Column("digest", LargeBinary, primary_key=True))

copies = Table(
    "copies",
    metadata,
    Column("id", Text, primary_key=True),
    # A restore changes it, since the changes' numbers then go back.
    Column("epoch", Text, nullable=False),
    # The number of the latest change, and the sum of the changes' sizes.
    Column("last", BigInteger, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("used", Date, nullable=False),
    # The hash of the code with which another device may join.
    Column("code", LargeBinary, unique=True),
    Column("code_until", DateTime(timezone=True)),
)

devices = Table(
    "devices",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("copy", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("received", DateTime(timezone=True), nullable=False),
    Index("devices_by_copy", "copy"),
)

changes = Table(
    "changes",
    metadata,
    Column("copy", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("key", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("text", Text, nullable=False),
    Index("changes_by_key", "copy", "key"),
)

# What was deleted on purpose: a message's `fingerprint`, a result's `player`, a device's `digest`.
deletions = Table(
    "deletions",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("at", DateTime(timezone=True), primary_key=True),
)


def in_utc(moment: datetime) -> datetime:
    """SQLite does not keep the zone, so every time goes in and comes out through this."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
