"""Rate limits. They live in this process's memory, so no address is ever written down."""

from __future__ import annotations

import ipaddress
import math
import time
from collections.abc import Callable

from cachetools import TTLCache
from starlette.requests import Request

from docena.server.api.errors import ApiError

MOST_VISITORS = 50_000


class RateLimit:
    """Allows each visitor `count` requests at once, and gives them back over `seconds`.

    With `is_shared`, all visitors count as one.
    """

    def __init__(
        self,
        count: int,
        seconds: float,
        clock: Callable[[], float] = time.monotonic,
        *,
        is_shared: bool = False,
    ) -> None:
        self._visitor = (lambda _request: "") if is_shared else _visitor
        self._count = count
        self._seconds = seconds
        self._clock = clock
        # When each visitor's allowance will be whole again.
        self._whole_at = TTLCache[str, float](MOST_VISITORS, seconds, clock)

    def admit(self, request: Request) -> None:
        if refusal := self.refusal(request):
            raise refusal
        self.count(request)

    def refusal(self, request: Request) -> ApiError | None:
        wait = math.ceil(round(self._after_one_more(request) - self._clock() - self._seconds, 3))
        if wait <= 0:
            return None
        detail = f"The limit is {self._count} such requests in {self._seconds} seconds."
        return ApiError(429, "too-many-requests", detail, {"retry-after": str(wait)})

    def count(self, request: Request) -> None:
        self._whole_at[self._visitor(request)] = self._after_one_more(request)

    def _after_one_more(self, request: Request) -> float:
        whole_at = max(self._clock(), self._whole_at.get(self._visitor(request), 0))
        return whole_at + self._seconds / self._count


def _visitor(request: Request) -> str:
    """An IPv6 subscriber has a whole /64 to choose from, so that counts as one visitor."""
    address = request.client.host if request.client else ""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:45]
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
