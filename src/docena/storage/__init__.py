"""Messages to the owner and the daily leaderboard, in SQLite or PostgreSQL."""

from docena.storage.database import Database
from docena.storage.engines import CONNECTIONS
from docena.storage.errors import UnavailableError
from docena.storage.inbox import Inbox, Message, Received
from docena.storage.leaderboard import Board, Contest, Entry, Leaderboard, Result, Standings
from docena.storage.locations import Location, default_location, read_location

__all__ = [
    "CONNECTIONS",
    "Board",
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
