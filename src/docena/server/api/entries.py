"""Takes a checked win to the leaderboard, or says why it cannot go there."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime

from docena.server.api.errors import ApiError
from docena.server.api.outages import Gate
from docena.server.api.places import Places
from docena.server.storage import Contest, Leaderboard, Result
from docena.server.storage.leaderboard import Ranking, player_hash

LEADERS = 20


class Entries:
    def __init__(
        self, leaderboard: Leaderboard, gate: Gate, most: int, now: Callable[[], datetime]
    ) -> None:
        """One address may have `most` entries in each contest."""
        self._leaderboard = leaderboard
        self._gate = gate
        self._now = now
        self._places = Places(most, lambda players: gate.call(lambda: leaderboard.absent(players)))

    async def enter(self, address: str, contest: Contest, secret: str, result: Result) -> Ranking:
        def write(may_add: bool) -> tuple[bool, Ranking]:
            is_new = self._leaderboard.submit(contest, secret, result, self._now(), may_add=may_add)
            return is_new, self._leaderboard.ranking(contest, secret, LEADERS)

        async with self._places.claim(address, contest, player_hash(contest, secret)) as place:
            place.is_used, ranking = await self._gate.call(lambda: write(place.is_granted))
        mine = ranking.standings.mine
        if mine is None or mine.result.nickname != result.nickname:
            await self._refuse_if_removed(contest, secret, result.nickname)
        if mine is None and not place.is_granted:
            detail = f"One address can have {self._places.most} entries on a leaderboard."
            raise ApiError(403, "too-many-entries", detail)
        return ranking

    async def _refuse_if_removed(self, contest: Contest, secret: str, nickname: str) -> None:
        was = await self._gate.call(lambda: self._leaderboard.removal(contest, secret, nickname))
        if was.of_player:
            raise ApiError(403, "entry-removed", "The site's owner removed this entry.")
        if was.of_nickname:
            detail = "The site's owner removed this nickname from this leaderboard."
            raise ApiError(422, "blocked-nickname", detail)
