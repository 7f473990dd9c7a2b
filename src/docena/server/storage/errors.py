"""How storage fails."""


class UnavailableError(Exception):
    """The database could not be used. Its text is the reason, for the owner."""


class NewerDatabaseError(UnavailableError):
    """A later release has migrated it."""


class ForeignDatabaseError(UnavailableError):
    """Another program's database, which was left as it was."""
