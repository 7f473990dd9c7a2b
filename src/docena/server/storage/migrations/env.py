"""Alembic's entry point. `docena.server.storage.migrating` holds the transaction and the lock."""

from alembic import context

from docena.server.storage.migrating import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
