"""Alembic's entry point. `migrating.py` holds the transaction and the lock."""

from alembic import context

from docena.server.storage.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
