"""Messages, results, and the tallies that triggers keep of the results."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

_COUNT_NEW = """
    INSERT INTO tallies (game, day, moves, players) VALUES (NEW.game, NEW.day, NEW.moves, 1)
    ON CONFLICT (game, day, moves) DO UPDATE SET players = tallies.players + 1;
"""
_FORGET_OLD = """
    UPDATE tallies SET players = players - 1
    WHERE game = OLD.game AND day = OLD.day AND moves = OLD.moves;
"""
# Two results that change in opposite directions can deadlock here: `Database.write` tries again.
_TRIGGERS = {
    "tally_added": ("INSERT", _COUNT_NEW),
    "tally_changed": ("UPDATE OF game, day, moves", _FORGET_OLD + _COUNT_NEW),
    "tally_removed": ("DELETE", _FORGET_OLD),
}


def upgrade() -> None:
    op.create_table(
        "messages",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("fingerprint", sa.LargeBinary, nullable=False, unique=True),
        sa.Column("received", sa.DateTime(timezone=True), nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("reply_to", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "results",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("player", sa.LargeBinary, nullable=False),
        sa.Column("nickname", sa.Text, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.Column("assisted", sa.Boolean, nullable=False),
        sa.Column("received", sa.DateTime(timezone=True), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("results_by_player", "results", ["player", "game", "day"], unique=True)
    op.create_index("results_by_rank", "results", ["game", "day", "moves", "received", "id"])
    op.create_table(
        "tallies",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("moves", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    for name, (change, body) in _TRIGGERS.items():
        trigger = f"CREATE TRIGGER {name} AFTER {change} ON results FOR EACH ROW"
        if op.get_bind().dialect.name == "sqlite":
            op.execute(f"{trigger} BEGIN {body} END")
        else:
            op.execute(
                f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql"
                f" AS $$ BEGIN {body} RETURN NULL; END $$"
            )
            op.execute(f"{trigger} EXECUTE FUNCTION {name}()")
