"""Messages to the owner and the daily leaderboard, in SQLite or PostgreSQL."""

from docena.server.storage.database import Database
from docena.server.storage.engines import CONNECTIONS
from docena.server.storage.errors import UnavailableError
from docena.server.storage.inbox import Inbox, Message, Received
from docena.server.storage.leaderboard import Contest, Entry, Leaderboard, Result, Standings
from docena.server.storage.locations import Location, default_location, read_location

__all__ = [
    "CONNECTIONS",
    "Contest",
    "Database",
    "Entry",
    "Inbox",
    "Leaderboard",
    "Location",
    "Message",
    "Received",
    "Result",
    "Standings",
    "UnavailableError",
    "default_location",
    "read_location",
]
