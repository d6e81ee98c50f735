"""The simulated machine: a clock that jumps, a store that fails, and servers that die."""

from contextlib import suppress

from replay.log import Clash, MemoryLog
from server.clock.runner import ClockRunner
from server.registry import find_presenter
from server.stores import StoreError
from server.web.frames import Status, news_of_commit
from server.writing.referee import Referee
from tests.support.games import FakeEnvironment

FAULTS = ("refused", "unconfirmed", "outage", "death before", "death after", "clash")


class Death(BaseException):
    """A server's process ends here."""


class JumpyEnvironment(FakeEnvironment):
    jumped = 0

    def jump(self, minutes):
        self.wait(minutes)
        self.jumped += round(minutes * 60_000)

    def steady(self):
        return self.time - self.jumped


class FaultyStore(MemoryLog):
    """`next_fault` befalls the next write. `rival` writes first in a clash; `witness` sees every attempt."""

    def __init__(self, log, rival, witness, landed, figures):
        last = log.last_position()
        super().__init__(list(log.read(1, last)))
        self.kept_off_log = log.all_off_log()
        while snapshot := log.snapshot(last):
            self.snapshots.insert(0, snapshot)
            last = snapshot.position - 1
        self.next_fault, self.is_down, self.is_lost = None, False, False
        self._rival, self._witness, self._landed, self._figures = rival, witness, landed, figures

    def last_position(self):
        self._fail_if(self.is_down)
        return super().last_position()

    def check_place(self):
        """A file that was deleted can still be read and written by those who have it open."""
        self._fail_if(self.is_lost)

    def close(self):
        pass

    def append(self, commit):
        fault, self.next_fault = self.next_fault, None
        self._figures.update([f"faults: {fault}"] if fault else [])
        self._witness(commit)
        self.is_lost |= fault == "file lost"
        if fault == "clash":
            self._rival()
        if fault == "death before":
            raise Death
        self._fail_if(fault == "refused")
        super().append(commit)
        self._landed(commit)
        self.check_place()
        if fault == "death after":
            raise Death
        self.is_down = fault == "outage"
        self._fail_if(fault in ("unconfirmed", "outage"))

    def put_off_log(self, kind, key, value):
        if value is None:
            self.kept_off_log.pop((kind, key), None)
        else:
            self.kept_off_log[kind, key] = value

    def _fail_if(self, fails):
        if fails:
            raise StoreError("the store failed", "le stockage a échoué")


class Server:
    """What a served game does around each job, less the sockets and threads. It is its own `Presence`."""

    def __init__(self, number, store, environment, living, witnesses):
        self.number, self._living = number, living
        self.referee = Referee(store, find_presenter, environment.environment, witnesses)
        self.history = self.referee.history
        self.clock_runner = ClockRunner(self.referee, store, self, environment.steady)
        self.watchers = []
        self._published = self.referee.game.position

    def claim(self):
        self._living.add(self.number)

    def is_alive(self, number):
        return number in self._living

    def status(self):
        game = self.referee.game
        return Status(game.position, game.closed, game.open_cycle, self.clock_runner.face())

    def run(self, job=lambda referee: None):
        self.referee.log.check_place()
        self.referee.refresh()
        value = job(self.referee)
        with suppress(StoreError):
            if not self.referee.game.witnessing.sealed:
                self.clock_runner.tick()
        with suppress(StoreError):
            self.referee.refresh()
            self._publish()
        return value

    def finish_what_is_owed(self):
        with suppress(Clash):  # The other server has done it.
            self.run(lambda referee: referee.finish_what_is_owed())

    def has_published(self):
        """Until it has, a served game lets no reader join: the reader would get those events twice."""
        return self._published == self.referee.game.position

    def _publish(self):
        first, self._published = self._published + 1, self.referee.game.position
        if first <= self._published:
            cursors = {watcher.channel: watcher.seq for watcher in self.watchers}
            news = news_of_commit(self.history, self.status(), first, cursors)
            for watcher in self.watchers:
                if watcher.channel in news:
                    watcher.receive(news[watcher.channel], self)
