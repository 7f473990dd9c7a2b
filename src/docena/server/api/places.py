"""Limits the entries that one address has on a leaderboard. It is all in this process's memory."""

from __future__ import annotations

import hmac
import secrets
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from docena.server.api.rates import visitor_at
from docena.server.storage import Contest

# A date lasts 50 hours, from the first time zone to the last.
SECONDS_REMEMBERED = 50 * 3600
MOST_HOUSEHOLDS = 50_000


@dataclass
class Place:
    is_granted: bool
    is_used: bool = True
    """Whether an entry was added. After a failure it counts as used, as the write may yet land."""
    is_being_written: bool = True


@dataclass
class _Household:
    last_seen: float = 0
    places: dict[bytes, Place] = field(default_factory=dict)


class Places:
    """Only the event loop touches its state.

    A place is taken before its entry is written, so that a burst cannot pass the limit. Nobody
    reports a withdrawal, which another server may have handled: a full address asks `absent`.
    """

    def __init__(
        self,
        most: int,
        absent: Callable[[Collection[bytes]], Awaitable[set[bytes]]],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.most = most
        self._absent = absent
        self._clock = clock
        self._key = secrets.token_bytes(32)
        self._households: OrderedDict[bytes, _Household] = OrderedDict()

    @asynccontextmanager
    async def claim(self, address: str, contest: Contest, player: bytes) -> AsyncIterator[Place]:
        places = self._places_at(address, contest)
        if player not in places and len(places) >= self.most:
            await self._free_withdrawn(places)
        was_here = player in places
        place = Place(is_granted=was_here or len(places) < self.most)
        if place.is_granted:
            places[player] = place
        try:
            yield place
        finally:
            place.is_being_written = False
            if not (place.is_used or was_here) and places.get(player) is place:
                del places[player]

    async def _free_withdrawn(self, places: dict[bytes, Place]) -> None:
        settled = {player: place for player, place in places.items() if not place.is_being_written}
        for player in await self._absent(list(settled)) if settled else ():
            if places.get(player) is settled[player]:  # Or else it came back meanwhile.
                del places[player]

    def _places_at(self, address: str, contest: Contest) -> dict[bytes, Place]:
        now, households = self._clock(), self._households
        while households and (
            len(households) > MOST_HOUSEHOLDS
            or next(iter(households.values())).last_seen < now - SECONDS_REMEMBERED
        ):
            households.popitem(last=False)
        name = f"{contest.game}/{contest.day}/{visitor_at(address)}"
        key = hmac.digest(self._key, name.encode(), "sha256")
        household = households.setdefault(key, _Household())
        household.last_seen = now
        households.move_to_end(key)
        return household.places
