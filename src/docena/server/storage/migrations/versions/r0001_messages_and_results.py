"""Messages and results."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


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
