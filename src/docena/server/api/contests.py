"""Decides which leaderboards exist, and whether a list of moves wins one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone

from starlette.requests import Request

from docena.analysis.daily import FIRST_DAY, daily_deal
from docena.locales import TECHNICAL_LANGUAGE, catalogue
from docena.rules import GAMES, IllegalMoveError, NotationError, deal
from docena.server.api.errors import ApiError
from docena.server.storage.leaderboard import Contest

# Each date begins first in Kiribati's Line Islands.
EARLIEST_ZONE = timezone(timedelta(hours=14))


def read_day(text: str) -> date | None:
    """Only YYYY-MM-DD: Python also reads week dates and undivided digits."""
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    return None


def newest_day(now: datetime) -> date:
    return now.astimezone(EARLIEST_ZONE).date()


def find_contest(request: Request, now: datetime, earliest: date = FIRST_DAY) -> Contest:
    game, day = request.path_params["game"], read_day(request.path_params["day"])
    if game not in GAMES:
        raise ApiError(404, "unknown-game", f"The games are {', '.join(GAMES)}.")
    if day is None:
        raise ApiError(422, "bad-date", "The date must be a real one, written YYYY-MM-DD.")
    if day > newest_day(now):
        raise ApiError(422, "future-date", f"{day} has not begun anywhere yet.")
    if day < earliest:
        raise ApiError(422, "early-date", f"The first daily deal was on {earliest}.")
    return Contest(game, day)


def check_win(contest: Contest, moves: Sequence[str]) -> None:
    say = catalogue(TECHNICAL_LANGUAGE)
    try:
        end = deal(contest.game, daily_deal(*contest)).replay(moves)
    except NotationError as error:
        code, blanks = error.problems[0]
        raise ApiError(422, "bad-moves", say(f"problem.{code}", **blanks)) from None
    except IllegalMoveError as error:
        reason = say(f"refusal.{error.reason}")
        detail = say("problem.illegal-move", number=error.number, move=error.move, reason=reason)
        raise ApiError(422, "not-a-win", detail) from None
    if not end.is_won:
        raise ApiError(422, "not-a-win", "The moves are legal, but they do not win this deal.")
