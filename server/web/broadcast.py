"""One game's open websockets. Nothing here waits for a reader."""

import asyncio
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from server.access import NO_CARD, Card
from server.web.frames import Channel, News, closing_frame

STOPPING, TRY_LATER, REVOKED, RESTORED = 1001, 1013, 4401, 4409


@dataclass(eq=False, slots=True)
class Reader:
    transport: asyncio.Transport
    card: Card
    channel: Channel

    def close(self, code: int) -> None:
        if not self.transport.is_closing():
            self.transport.write(closing_frame(code))
            if self.transport.get_write_buffer_size():
                self.transport.abort()  # Closing would wait for it to read.
            else:
                self.transport.close()


@dataclass(slots=True)
class Group:
    """The readers of one channel that have been sent everything up to cursor `seq`."""

    seq: int
    readers: set[Reader] = field(default_factory=set)


class Broadcaster:
    def __init__(self, backlog_bytes: int, counts: Counter[str]) -> None:
        self.readers: set[Reader] = set()
        self.by_card: Counter[Card] = Counter()
        self.groups: dict[Channel, Group] = {}
        self._backlog_bytes = backlog_bytes
        self._counts = counts

    def admit(self, reader: Reader) -> None:
        self.readers.add(reader)
        self.by_card[reader.card] += 1

    def follow(self, reader: Reader, seq: int) -> None:
        """From now on it gets each commit. It must have been sent all the earlier ones."""
        self.groups.setdefault(reader.channel, Group(seq)).readers.add(reader)

    def dismiss(self, reader: Reader) -> None:
        self.readers.remove(reader)
        self.by_card[reader.card] -= 1
        if not self.by_card[reader.card]:
            del self.by_card[reader.card]
        if group := self.groups.get(reader.channel):
            group.readers.discard(reader)
            if not group.readers:
                del self.groups[reader.channel]

    def publish(self, news: dict[Channel, News]) -> None:
        for channel, (seq, frames) in news.items():
            if group := self.groups.get(channel):
                group.seq = seq
                self.send(group.readers, b"".join(frames))

    def send(self, readers: Iterable[Reader], wire: bytes) -> None:
        sent = 0
        for reader in readers if wire else ():
            transport = reader.transport
            if transport.is_closing():
                continue
            if transport.get_write_buffer_size() > self._backlog_bytes:
                transport.abort()
                self._counts["stalled_readers"] += 1
            else:
                transport.write(wire)
                sent += 1
        self._counts["frames"] += sent

    def close_revoked(self, valid_ids: Container[str]) -> None:
        for reader in self.readers:
            if reader.card is not NO_CARD and reader.card.id not in valid_ids:
                reader.close(REVOKED)

    def close_all(self, code: int = STOPPING) -> None:
        for reader in self.readers:
            reader.close(code)
