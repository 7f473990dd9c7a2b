"""Reads any link to a game, those to a daily deal included."""

from __future__ import annotations

import datetime
import re

from docena.analysis.daily import FIRST_DAY, daily_deal
from docena.rules import Game, NotationError, Record
from docena.rules.errors import problem

_EARLIEST_ZONE = datetime.timezone(datetime.timedelta(hours=14))


def read_link(link: str) -> Record:
    """`Record.from_link`, and also `?daily=2026-12-25`, or `?daily` for today."""
    return Record.from_link(link, deal_of_day=_deal_of_day)


def _deal_of_day(game: Game, text: str) -> int:
    """As in the page, a date counts once it has begun anywhere."""
    day = _read_date(text) if text else datetime.date.today()
    if day is None or not FIRST_DAY <= day <= datetime.datetime.now(_EARLIEST_ZONE).date():
        raise NotationError(problem("bad-day", text=text[:20]))
    return daily_deal(game, day)


def _read_date(text: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        return None
