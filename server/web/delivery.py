"""Sending large answers at their readers' pace, with a bound on the memory that they hold meanwhile."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from aiohttp import web

from server.web.errors import TooManyRequests, Unavailable
from server.web.settings import Limits
from server.wording import TEXT

PIECE_BYTES = 65_536


class _Held:
    """An answer that several readers share is in memory once, and counts once."""

    def __init__(self) -> None:
        self.size = 0
        self._readers: Counter[int] = Counter()

    def extra(self, parts: Sequence[bytes]) -> int:
        return sum(len(part) for part in parts if id(part) not in self._readers)

    def would_exceed(self, parts: Sequence[bytes], limit: int) -> bool:
        """An answer larger than the limit may still go alone."""
        extra = self.extra(parts)
        return bool(self.size and (extra or not parts)) and self.size + extra > limit

    def add(self, parts: Sequence[bytes]) -> None:
        self.size += self.extra(parts)
        self._readers.update(map(id, parts))

    def remove(self, parts: Sequence[bytes]) -> None:
        for part in parts:
            self._readers[id(part)] -= 1
            if not self._readers[id(part)]:
                del self._readers[id(part)]
                self.size -= len(part)


class Deliveries:
    """The answers on their way to one kind of reader: the crowd, or the holders of cards."""

    def __init__(self, limits: Limits, counts: Counter[str]) -> None:
        self._limits = limits
        self._counts = counts
        self._all = _Held()
        self._by_asker: dict[str, _Held] = {}

    @property
    def held_bytes(self) -> int:
        return self._all.size

    def check_room(self, asker: str, parts: Sequence[bytes] = ()) -> None:
        """With no parts, whether this asker is already over its limit."""
        most = self._limits.unread_bytes_an_asker
        if asker in self._by_asker and self._by_asker[asker].would_exceed(parts, most):
            raise TooManyRequests(TEXT("web.unread_answers", most=most / 1000000.0))
        if parts and self._all.would_exceed(parts, self._limits.unread_bytes):
            raise Unavailable(TEXT("web.too_many_large_answers"))

    @contextmanager
    def holding(self, asker: str, parts: Sequence[bytes]) -> Iterator[None]:
        own = self._by_asker.setdefault(asker, _Held())
        own.add(parts)
        self._all.add(parts)
        try:
            yield
        finally:
            own.remove(parts)
            self._all.remove(parts)
            if not own.size and self._by_asker.get(asker) is own:
                del self._by_asker[asker]

    async def send(
        self, request: web.Request, asker: str, response: web.StreamResponse
    ) -> web.StreamResponse:
        """A small answer is left to aiohttp. That of a write is never refused: the write has been done."""
        body = response.body if isinstance(response, web.Response) else None
        if not isinstance(body, bytes) or len(body) <= PIECE_BYTES:
            return response
        if request.method == "GET":
            self.check_room(asker, [body])
        # aiohttp would copy the whole body into the socket's buffer, and wait for ever.
        stream = web.StreamResponse(status=response.status, headers=response.headers)
        stream.content_length = len(body)
        with self.holding(asker, [body]):
            try:
                await stream.prepare(request)
                for start in range(0, len(body), PIECE_BYTES):
                    async with asyncio.timeout(self._limits.stalled_seconds):
                        await stream.write(body[start : start + PIECE_BYTES])
            except (TimeoutError, ConnectionError) as error:
                self._counts["stalled_readers"] += isinstance(error, TimeoutError)
                if request.transport:
                    request.transport.abort()
        return stream
