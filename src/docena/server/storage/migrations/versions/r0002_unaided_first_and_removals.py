"""The ranking's index, its tallies and their triggers, and the bans."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_COUNT_NEW = """
    INSERT INTO tallies (game, day, assisted, moves, players)
    VALUES (NEW.game, NEW.day, NEW.assisted, NEW.moves, 1)
    ON CONFLICT (game, day, assisted, moves) DO UPDATE SET players = tallies.players + 1;
"""
_FORGET_OLD = """
    UPDATE tallies SET players = players - 1
    WHERE game = OLD.game AND day = OLD.day AND assisted = OLD.assisted AND moves = OLD.moves;
"""
_TRIGGERS = {
    "tally_added": ("INSERT", _COUNT_NEW),
    "tally_changed": ("UPDATE OF game, day, assisted, moves", _FORGET_OLD + _COUNT_NEW),
    "tally_removed": ("DELETE", _FORGET_OLD),
}


def upgrade() -> None:
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    # The first release made these in another form. On PostgreSQL, dropping them also locks the
    # results, so that none arrives while they are counted.
    drop = "DROP TRIGGER IF EXISTS {}" if is_sqlite else "DROP FUNCTION IF EXISTS {}() CASCADE"
    for name in _TRIGGERS:
        op.execute(drop.format(name))
    op.execute("DROP INDEX IF EXISTS results_by_rank")
    op.execute("DROP TABLE IF EXISTS tallies")
    op.create_index(
        "results_by_rank", "results", ["game", "day", "assisted", "moves", "received", "id"]
    )
    op.create_table(
        "tallies",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("assisted", sa.Boolean, primary_key=True),
        sa.Column("moves", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO tallies (game, day, assisted, moves, players)"
        " SELECT game, day, assisted, moves, count(*) FROM results GROUP BY 1, 2, 3, 4"
    )
    for name, (change, body) in _TRIGGERS.items():
        trigger = f"CREATE TRIGGER {name} AFTER {change} ON results FOR EACH ROW"
        if is_sqlite:
            op.execute(f"{trigger} BEGIN {body} END")
        else:
            op.execute(
                f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql"
                f" AS $$ BEGIN {body} RETURN NULL; END $$"
            )
            op.execute(f"{trigger} EXECUTE FUNCTION {name}()")
    op.create_table(
        "removals",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sqlite_with_rowid=False,
    )
