"""Rate limits. They live in this process's memory, so no address is ever written down."""

from __future__ import annotations

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable

MOST_VISITORS = 50_000


class RateLimit:
    """Allows each visitor `count` requests at once, and gives them back over `seconds`."""

    def __init__(
        self, count: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.count = count
        self.seconds = seconds
        self._clock = clock
        # When each visitor's allowance will be whole again; the least recently served first.
        self._whole_at: OrderedDict[str, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._whole_at)

    def take(self, address: str) -> int:
        """0 if the request may go on, or else the seconds to wait. A refusal costs nothing."""
        now = self._clock()
        visitor = visitor_at(address)
        whole_at = max(now, self._whole_at.get(visitor, now)) + self.seconds / self.count
        wait = round(whole_at - now - self.seconds, 4)
        if wait > 0:
            return math.ceil(wait)
        self._whole_at[visitor] = whole_at
        self._whole_at.move_to_end(visitor)
        while len(self) > MOST_VISITORS or next(iter(self._whole_at.values())) < now:
            self._whole_at.popitem(last=False)
        return 0


def visitor_at(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from, so that counts as one visitor."""
    if ":" not in address:
        return address[:45]
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return ""
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
