"""When each message is to be mailed. Those that are already here never are."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("messages", sa.Column("mail_due", sa.DateTime(timezone=True)))
    op.create_index("messages_to_mail", "messages", ["mail_due", "id"])
