"""The pars of the latest daily deals. Each is searched once, and no request waits for it."""

from __future__ import annotations

import threading
from concurrent.futures import Future
from datetime import date, timedelta
from functools import lru_cache

from docena.analysis import daily_deal
from docena.engine import par
from docena.rules import deal
from docena.server.storage.leaderboard import Contest

# Two or three dates are today somewhere, and a win may wait a day to be sent.
RECENT = timedelta(days=3)

_turn = threading.Lock()


def known_par(contest: Contest, newest_day: date) -> int | None:
    if newest_day - contest.day > RECENT:
        return None
    search = _search(contest)
    return search.result() if search.done() else None


@lru_cache(maxsize=64)
def _search(contest: Contest) -> Future[int | None]:
    found: Future[int | None] = Future()

    def work() -> None:
        with _turn:
            found.set_result(len(par(deal(contest.game, daily_deal(*contest))).moves) or None)

    # A daemon, so that a server that is told to stop does not wait for it.
    threading.Thread(target=work, daemon=True).start()
    return found
