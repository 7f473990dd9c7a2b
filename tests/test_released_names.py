"""A program written against release 1.0.0 keeps working."""

from datetime import UTC, date, datetime
from importlib import import_module

import pytest

from docena import analysis, storage

# Never remove a name from here.
RELEASED = {
    "docena": """
        GAMES Card IllegalMoveError Move NotationError Position Search Solution Verdict deal
        read_board solve
    """,
    "docena.analysis": """
        GRADES DailyTable Outcome Review Tally daily_deal daily_table grade published_survey
        review starter_deals survey
    """,
    "docena.cli": "main",
    "docena.engine": "Search Solution Verdict solve",
    "docena.locales": "LANGUAGES Catalogue catalogue",
    "docena.rules": """
        DECK DEFAULT_GAME DRAW FOUNDATION GAMES LAST_DEAL MOST_MOVES RANKS SUITS Card Game
        IllegalMoveError Move NotationError Position Problem Record Refusal deal find_game
        read_board read_deal_number score
    """,
    "docena.storage": """
        CONNECTIONS Board Database Entry Inbox Leaderboard Location Message Received Result
        Standings UnavailableError default_location read_location
    """,
    "docena.web.api": "create_api",
}


@pytest.mark.parametrize("package", RELEASED)
def test_every_released_name_is_still_exported(package):
    module = import_module(package)
    for name in RELEASED[package].split():
        assert hasattr(module, name), name
        assert name in getattr(module, "__all__", dir(module))


def test_the_old_names_are_the_new_things():
    assert analysis.DailyTable is analysis.DailySchedule
    assert analysis.daily_table is analysis.daily_schedule
    assert storage.Board is storage.Contest


def test_the_leaderboard_takes_its_released_keyword(tmp_path):
    contest = storage.Board(game="spanish", day=date(2026, 1, 1))
    result = storage.Result("Lola", 70, 300, assisted=False)
    with storage.Database(storage.read_location(str(tmp_path / "docena.db"))) as database:
        leaderboard = storage.Leaderboard(database)
        leaderboard.submit(board=contest, secret="s", result=result, now=datetime.now(UTC))
        assert leaderboard.standings(board=contest, secret="s", most=1).mine.result == result
        leaderboard.withdraw(board=contest, secret="s")
        assert leaderboard.standings(contest=contest, secret="s", most=1).total == 0
