"""Deletions are remembered, and so is the site that each message was sent to."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("messages", sa.Column("site", sa.Text))
    op.create_table(
        "deletions",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("at", sa.DateTime(timezone=True), primary_key=True),
        sqlite_with_rowid=False,
    )
