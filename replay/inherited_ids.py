"""The ids of a replayed command's events: the same event keeps its id, and any other gets a new one.

Ids by rank would shift with each hidden event that a rewrite adds or removes, for all to see.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import cache

import msgspec
from msgspec.structs import replace

from domain.event import PUBLIC, Audience, Entry, Event
from replay.records import event_ids

# What a viewer is not shown, or not whole, and what only says that an event was replayed.
_NOT_COMPARED = ("cause", "also", "audience", "replayed", "mark")


class InheritedIds:
    """For one command. `earlier` is its events on the branch that is being left."""

    def __init__(self, earlier: Iterable[Entry], command_nonce: bytes, branch_nonce: bytes) -> None:
        self._fresh = event_ids(command_nonce + b"\0" + branch_nonce)
        self._unclaimed: dict[bytes, dict[Audience, deque[str]]] = defaultdict(lambda: defaultdict(deque))
        for entry in earlier:
            self._unclaimed[_identity(entry)][entry.event.audience].append(entry.id)

    def __call__(self, entry: Entry) -> Entry:
        """Call it for each of the command's events, in order."""
        alike, audience = self._unclaimed[_identity(entry)], entry.event.audience
        # A wider audience must not change the id for those who already knew the event.
        ids = alike.get(audience) or next(
            (ids for former, ids in alike.items() if ids and _overlap(former, audience)), None
        )
        return replace(entry, id=ids.popleft() if ids else next(self._fresh))


def _overlap(one: Audience, other: Audience) -> bool:
    return PUBLIC in (one, other) or not set(one).isdisjoint(other)


def _identity(entry: Entry) -> bytes:
    # As it reads once stored: a rule may give 3 where the record gives back 3.0.
    event = msgspec.msgpack.decode(msgspec.msgpack.encode(entry.event), type=type(entry.event))
    values = [getattr(event, name) for name in _compared_fields(type(event))]
    return msgspec.msgpack.encode((event.topic, entry.cycle, values))


@cache
def _compared_fields(kind: type[Event]) -> list[str]:
    compared = kind.identified_by or kind.__struct_fields__
    return [name for name in kind.__struct_fields__ if name in compared and name not in _NOT_COMPARED]
