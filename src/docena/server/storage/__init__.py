"""Messages to the owner and the daily leaderboard, in SQLite or PostgreSQL."""
