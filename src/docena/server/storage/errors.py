"""The one way in which storage fails."""

from __future__ import annotations


class UnavailableError(Exception):
    """The database could not be used. Its text is the driver's reason, for the owner."""

    def __init__(self, reason: str, *, is_newer: bool = False) -> None:
        super().__init__(reason)
        self.is_newer = is_newer
        """A later release has migrated it."""


class ForeignDatabaseError(UnavailableError):
    """Another program's database, which was left as it was."""

    def __init__(self) -> None:
        super().__init__("it holds another program's tables")
