"""The simulation's own reading of the store, folded from the first event with no snapshot."""

from collections import defaultdict

from domain.commands import AdvanceRequested, DrawResolved, TransmissionReceived
from domain.common import DiceRolled
from replay.history import RecordedHistory
from replay.log import MemoryLog
from server.clock.runner import ACCESS as BY_THE_CLOCK
from server.registry import find_presenter
from tests.survival.invariants import require


class Record:
    def __init__(self, store):
        self._log = MemoryLog()
        self._log.records = store.records
        self.history = RecordedHistory(self._log, find_presenter, use_snapshots=False)
        self.audiences = defaultdict(list)
        self._entries, self._attempted = [], {}
        self.catch_up()

    @property
    def game(self):
        return self.history.game

    def catch_up(self):
        self.history.refresh()
        for entry in map(self.history.codec.read, self._log.records[len(self._entries) :]):
            self._entries.append(entry)
            self.audiences[entry.id].append(entry.event.audience)

    def entries(self):
        """Of the latest branch."""
        self.catch_up()
        return [entry for entry in self._entries if not self.game.is_abandoned(entry.position)]

    def witness(self, commit):
        """Look at a write before it lands or fails."""
        if not commit.records:
            return
        self.catch_up()
        game, start = self.game, commit.records[0].position
        command, *events = (self.history.codec.read(record).event for record in commit.records)
        shares = command.shares if isinstance(command, DrawResolved) else None
        if shares is not None and events:
            command, *events = events
        if isinstance(command, AdvanceRequested) and command.access == BY_THE_CLOCK:
            is_due = game.clock == "running" and game.deadline <= command.time
            require(is_due, "cycle done twice", f"the clock closed cycle {game.cycle} before its time")
        if isinstance(command, AdvanceRequested | TransmissionReceived):
            # Sending the same thing again after a failed write must not be a way to other dice.
            inputs = (start, shares, *(getattr(command, name, None) for name in ("sender", "text", "faces")))
            for throw in (event for event in events if isinstance(event, DiceRolled)):
                before = self._attempted.setdefault((inputs, throw.key, throw.first), throw.values)
                require(before == throw.values, "die thrown again", f"{throw.key}, after a failed write")
