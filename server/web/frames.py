"""What a websocket is sent, and the same for a request that asks what it missed."""

import struct
from collections.abc import Iterable
from typing import Literal, NamedTuple

import msgspec

from domain.event import Entry, Event
from domain.language import Lang
from domain.viewer import Viewer
from projections.game_view import GameView
from projections.history import History
from projections.shown import ShownEvent
from server.clock.face import Face, ShownClock

MAX_EVENTS_A_FRAME = 1_000
Encoding = Literal["json", "msgpack"]
_TEXT, _BINARY, _CLOSE = 0x81, 0x82, 0x88


class Told(msgspec.Struct):
    """The events that bring a viewer to cursor `seq`. On `reset`, load afresh."""

    seq: int
    events: list[ShownEvent]
    reset: bool


class Frame(Told):
    cycle: int
    open_cycle: int | None
    clock: ShownClock


class Channel(NamedTuple):
    """All the sockets of one channel are sent the same bytes."""

    viewer: Viewer
    lang: Lang
    encoding: Encoding


class Status(NamedTuple):
    """A game after a commit, as much of it as the event loop may read."""

    position: int
    cycle: int
    open_cycle: int | None
    clock: Face


class News(NamedTuple):
    """Frames, ready for the wire, that bring a channel to cursor `seq`."""

    seq: int
    frames: tuple[bytes, ...]


class _SharingView(GameView):
    """An event reads the same to all who may know it, so the channels of a commit share its sentence."""

    def __init__(self, history: History, channel: Channel, sentences: dict[tuple[int, Lang], str]) -> None:
        super().__init__(history, channel.viewer, channel.lang)
        self._sentences = sentences

    def narrate(self, event: Event) -> str:
        key = (id(event), self.lang)
        if key not in self._sentences:
            self._sentences[key] = super().narrate(event)
        return self._sentences[key]


def news_of_commit(
    history: History, status: Status, first: int, cursors: dict[Channel, int]
) -> dict[Channel, News]:
    """For the channels that have something new in the events from position `first` on."""
    entries = list(history.entries(first))
    sentences: dict[tuple[int, Lang], str] = {}
    news = {}
    for channel, seq in cursors.items():
        view = _SharingView(history, channel, sentences)
        if view.seq != seq:
            news[channel] = _news(view, None if seq < view.seq_at_reset else entries, status, channel)
    return news


def news_since(history: History, status: Status, channel: Channel, after: int) -> News:
    view = GameView(history, channel.viewer, channel.lang)
    return _news(view, view.entries_after(after), status, channel)


def _news(view: GameView, entries: Iterable[Entry] | None, status: Status, channel: Channel) -> News:
    if entries is None:
        return News(view.seq, (frame(view.seq, [], status, channel, reset=True),))
    events = list(view.events(entries, with_facts=True))
    frames = []
    for start in range(0, len(events), MAX_EVENTS_A_FRAME):
        part = events[start : start + MAX_EVENTS_A_FRAME]
        # A disclosed game tells more than a cursor counts. Resuming from 1 resets; from 0 it would repeat.
        seq = max(view.seq - (len(events) - start - len(part)), 1)
        frames.append(frame(seq, part, status, channel))
    return News(view.seq, tuple(frames))


def frame(seq: int, events: list[ShownEvent], status: Status, channel: Channel, reset: bool = False) -> bytes:
    content = Frame(seq, events, reset, status.cycle, status.open_cycle, status.clock.shown(channel.lang))
    if channel.encoding == "msgpack":
        return _on_the_wire(_BINARY, msgspec.msgpack.encode(content))
    return _on_the_wire(_TEXT, msgspec.json.encode(content))


def text_frame(payload: bytes) -> bytes:
    return _on_the_wire(_TEXT, payload)


def closing_frame(code: int) -> bytes:
    return _on_the_wire(_CLOSE, struct.pack("!H", code))


def _on_the_wire(kind: int, payload: bytes) -> bytes:
    """RFC 6455 framing. aiohttp would do it again for each socket, and wait for the slowest."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload
