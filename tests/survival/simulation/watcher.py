"""A viewer's page: it follows frames, loses its connection, and resumes by number."""

import json
import re

from domain.viewer import THE_ORGANIZER, THE_PUBLIC, Viewer
from projections.game_view import GameView
from server.web.frames import Channel, news_since
from tests.survival.invariants import require

_EVENT_ID = re.compile(rb"\b[0-9a-f]{10}\b")


class Watcher:
    """`record` is the simulation's own reading of the log, which no server touches."""

    def __init__(self, name, lang, record):
        viewer = {"organizer": THE_ORGANIZER, "public": THE_PUBLIC}.get(name) or Viewer((name,))
        self.name, self.channel, self._record = name, Channel(viewer, lang, "json"), record
        self.seen = self._due()
        self.seq = GameView(record.history, viewer).seq
        self.events = self.resets = 0

    def connect(self, server):
        self.receive(news_since(server.history, server.status(), self.channel, self.seq), server)
        server.watchers.append(self)

    def receive(self, news, server):
        for wire in news.frames:
            payload = wire[{126: 4, 127: 10}.get(wire[1], 2) :]
            self._check_secrecy(payload)
            frame = json.loads(payload)
            self.seq = frame["seq"]
            self.seen += [event["id"] for event in frame["events"]]
            self.events += len(frame["events"])
            if frame["reset"]:
                self.seen, self.resets = [], self.resets + 1
                self.receive(news_since(server.history, server.status(), self.channel, 0), server)

    def check_level(self):
        due = self._due()
        require(self.seen == due, "feed wrong", f"{self.name} holds {len(self.seen)} events of {len(due)}")

    def _may_know(self, audience):
        return self.name == "organizer" or self._record.game.ended or bool({"*", self.name} & set(audience))

    def _due(self):
        return [entry.id for entry in self._record.entries() if self._may_know(entry.event.audience)]

    def _check_secrecy(self, payload):
        self._record.catch_up()
        for found in set(_EVENT_ID.findall(payload)):
            audiences = self._record.audiences.get(found.decode(), [("*",)])
            require(any(map(self._may_know, audiences)), "secret leaked", f"{self.name} got {found}")
