"""One computation for all who ask a game the same thing, until its next commit."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

_ANSWERS_KEPT = 128
_LARGEST_ANSWER_KEPT = 2_000_000


class SharedAnswers:
    """It keeps finished answers. Unfinished ones are shared by their queue, where each asker has a turn."""

    def __init__(self, counts: Counter[str]) -> None:
        self._counts = counts
        self._awaited: set[asyncio.Future[Any]] = set()
        self.clear()

    def clear(self) -> None:
        self._kept: dict[Hashable, Any] = {}
        self._version = object()

    async def get(self, key: Hashable, enqueue: Callable[[Hashable], asyncio.Future[T]]) -> T:
        """`enqueue` is given a key that no other game, and no other state of this one, has."""
        if key in self._kept:
            kept: T = self._kept[key]
            return kept
        answer = enqueue((self._version, key))
        if answer not in self._awaited:
            self._awaited.add(answer)
            answer.add_done_callback(partial(self._keep_if_worthwhile, self._version, key))
            self._counts["computations"] += 1
        return await asyncio.shield(answer)

    def _keep_if_worthwhile(self, version: object, key: Hashable, done: asyncio.Future[Any]) -> None:
        self._awaited.remove(done)
        has_failed = done.cancelled() or done.exception() is not None
        if version is self._version and not has_failed and _size_of(done.result()) <= _LARGEST_ANSWER_KEPT:
            if len(self._kept) >= _ANSWERS_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = done.result()


def _size_of(answer: object) -> int:
    if isinstance(answer, tuple):
        return sum(map(_size_of, answer))
    return len(answer) if isinstance(answer, bytes) else 0
