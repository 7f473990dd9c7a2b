"""Searches each daily deal once, in the background, for its par and for the solver's own wins."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from datetime import date, datetime, timedelta
from functools import lru_cache

import anyio

from docena.analysis.solver_wins import SolverWins, solver_wins
from docena.rules import Move, deal
from docena.server.api.errors import ApiError
from docena.server.api.judging import newest_day
from docena.server.api.rates import RateLimit
from docena.server.storage import Contest

# Two or three dates are today somewhere, and a win may wait a day to be sent.
RECENT = timedelta(days=3)
# For all visitors together: once for those who read, and once for those who enter.
OLD_SEARCHES_AN_HOUR = 60
# In pars: about as far as `docena solve --shortest` gets in its ten seconds.
LONG_EFFORT = 10
SECONDS_TO_WAIT = 10.0
MOST_KEPT = 4000

_SECONDS_BETWEEN_LOOKS = 0.02


@lru_cache(maxsize=64)
def _search(game: str, number: int, effort: int) -> SolverWins:
    return solver_wins(deal(game, number), effort)


class Searches:
    """Only the event loop touches its state."""

    def __init__(self, daily_deal: Callable[[str, date], int], now: Callable[[], datetime]) -> None:
        self._daily_deal = daily_deal
        self._now = now
        self._started: dict[tuple[Contest, int], Future[SolverWins]] = {}
        self._allowance = RateLimit(OLD_SEARCHES_AN_HOUR, 3600)
        # Today's pars never wait behind an old deal or a long search.
        self._urgent_turn, self._other_turn = threading.Lock(), threading.Lock()

    def par(self, contest: Contest) -> int | None:
        """Without waiting: `None` until it is known."""
        if self._start(contest, 1, "reading"):
            return None
        search = self._started[contest, 1]
        return search.result().fewest_moves if search.done() and not search.exception() else None

    async def is_solvers(self, contest: Contest, win: Sequence[Move]) -> bool:
        deadline = anyio.current_time() + SECONDS_TO_WAIT
        known = await self._finish(contest, 1, deadline)
        if known.include(win):
            return True
        beats_par = len(win) < (known.fewest_moves or 0)
        return beats_par and (await self._finish(contest, LONG_EFFORT, deadline)).include(win)

    async def _finish(self, contest: Contest, effort: int, deadline: float) -> SolverWins:
        if wait := self._start(contest, effort, "entering"):
            detail = f"The server checks at most {OLD_SEARCHES_AN_HOUR} old deals in an hour."
            raise ApiError(429, "too-many-requests", detail, {"retry-after": str(wait)})
        search = self._started[contest, effort]
        while not search.done():
            if anyio.current_time() > deadline:
                detail = "The win is still being checked. Send the same request again later."
                raise ApiError(503, "unavailable", detail, {"retry-after": "5"})
            await anyio.sleep(_SECONDS_BETWEEN_LOOKS)
        return search.result()

    def _start(self, contest: Contest, effort: int, purpose: str) -> int:
        """0 if the search has begun, now or before, or else the seconds until it may."""
        earlier = self._started.get((contest, effort))
        if earlier and not (earlier.done() and earlier.exception()):
            return 0
        is_recent = newest_day(self._now()) - contest.day <= RECENT
        if not is_recent and (wait := self._allowance.take(purpose)):
            return wait
        number = self._daily_deal(*contest)
        turn = self._urgent_turn if is_recent and effort == 1 else self._other_turn
        search: Future[SolverWins] = Future()

        def work() -> None:
            with turn:
                try:
                    search.set_result(_search(contest.game, number, effort))
                except Exception as error:
                    search.set_exception(error)

        if len(self._started) >= MOST_KEPT:
            del self._started[next(iter(self._started))]
        self._started[contest, effort] = search
        # A daemon, so that a server that is told to stop does not wait for it.
        threading.Thread(target=work, daemon=True).start()
        return 0
