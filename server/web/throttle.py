"""Limiting how fast one token, or one address, may ask."""

import time

from server.web.errors import TooManyRequests
from server.web.settings import Rate
from server.wording import TEXT

_ASKERS_REMEMBERED = 50_000


class Throttle:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._paid_up_at: dict[str, float] = {}

    def charge(self, asker: str, requests: int = 1) -> None:
        now = time.monotonic()
        if len(self._paid_up_at) >= _ASKERS_REMEMBERED:
            self._paid_up_at.clear()
        paid_up_at = max(self._paid_up_at.get(asker, now), now) + requests / self._rate.a_second
        if paid_up_at - now > self._rate.burst / self._rate.a_second:
            raise TooManyRequests(TEXT("web.too_many_requests"))
        self._paid_up_at[asker] = paid_up_at
