"""The daily deals. They are data, so that no change to the solver can ever change them."""

from __future__ import annotations

import datetime
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from docena.rules import Game
from docena.rules.errors import check_type
from docena.rules.games import listed_name

FIRST_DAY = datetime.date(2026, 1, 1)
CANDIDATES_A_DAY = 10


class DailySchedule(NamedTuple):
    """Day `i` from `first`, modulo the length of `digits`, is deal `base + 10 * i + digits[i]`."""

    first: datetime.date
    base: int
    digits: str


@cache
def daily_schedule(game: Game | str) -> DailySchedule:
    """The daily deals of every date, in the form that the page receives."""
    file = files("docena.analysis") / "days" / f"{listed_name(game)}.txt"
    base, *lines = file.read_text(encoding="ascii").split()
    return DailySchedule(FIRST_DAY, int(base), "".join(lines))


def daily_deal(game: Game | str, date: datetime.date) -> int:
    """The number of the deal for a calendar date. It has been proved winnable."""
    check_type("date", date, datetime.date, "a datetime.date")
    first, base, digits = daily_schedule(game)
    day = (date.toordinal() - first.toordinal()) % len(digits)
    return base + CANDIDATES_A_DAY * day + int(digits[day])
