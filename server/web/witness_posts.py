"""How a game's servers share their witnesses: each keeps a post beside the log, and reads the others'."""

from typing import TypeAlias

import msgspec
from msgspec import Struct

from domain.commands import DrawSealed
from server.clock.presence import Presence
from server.stores import Store

Answer: TypeAlias = tuple[str, bytes, bytes]
"""An owner, its witness's anchor, and a share, which is empty in answer to a call."""
_KIND = "witnesses"


class Question(Struct, frozen=True):
    """A roll call, or with a `seal`, a request for shares."""

    id: str
    seal: DrawSealed | None = None


class Post(Struct, frozen=True, omit_defaults=True):
    """A server's witnesses that are awake, what it asks, and by question, what its witnesses answered."""

    awake: frozenset[tuple[str, bytes]] = frozenset()
    asks: Question | None = None
    answers: dict[str, frozenset[Answer]] = {}


class Posts:
    """Every call blocks."""

    def __init__(self, store: Store, presence: Presence) -> None:
        self._store, self._presence = store, presence
        self._own_key = str(presence.number)
        self._posted = Post()

    def put(self, post: Post) -> None:
        if post != self._posted:
            self._presence.claim()
            self._store.put_off_log(
                _KIND, self._own_key, None if post == Post() else msgspec.msgpack.encode(post)
            )
            self._posted = post

    def of_others(self) -> list[Post]:
        stored = self._store.all_off_log(_KIND).items()
        return [msgspec.msgpack.decode(post, type=Post) for (_, key), post in stored if key != self._own_key]

    def forget_the_dead(self) -> None:
        for _, key in self._store.all_off_log(_KIND):
            if key != self._own_key and not self._presence.is_alive(int(key)):
                self._store.put_off_log(_KIND, key, None)
