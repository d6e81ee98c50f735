"""One seed's game: two servers on one store, bots, viewers and an organizer, with faults throughout."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from random import Random

from domain.commands import Admit, Drop, Replace, SetDie, Swap, TransmissionReceived
from domain.common import DiceRolled
from domain.language import LANGUAGES, Declined, UserError
from projections.game_view import GameView, viewer_named
from replay.records import Damaged
from server.registry import find_presenter
from server.stores import StoreError
from server.writing import rulings
from server.writing.bot_play import Bots
from server.writing.requests import ChangeClock
from tests.support.games import Table
from tests.support.played import RULESETS
from tests.survival.invariants import check_log, require
from tests.survival.simulation.machine import FAULTS, Death, FaultyStore, JumpyEnvironment, Server
from tests.survival.simulation.record import Record
from tests.survival.simulation.watcher import Watcher

STEPS = 40
_FAULT_RATE = 0.3
_OPENING_COMMANDS, _OPENING_EVENTS = 110, 800


@dataclass
class Letter:
    key: str
    sender: str
    text: str
    receipt: object = None


@cache
def _opening(ruleset):
    """A game that bots have begun, and where each command ends: a short run could not reach the fighting."""
    table = Table.new(find_presenter(ruleset).scenarios[0])
    bots, ends = Bots(table.referee), []
    commands = (sender for _ in range(table.presenter.demo_cycles) for sender in bots.play_cycle())
    for _ in islice(commands, _OPENING_COMMANDS):
        ends.append(table.game.position)
        if table.game.ended or table.game.position > _OPENING_EVENTS:
            break
    return table, ends


def _starting_log(seed, random):
    ruleset = RULESETS[seed % len(RULESETS)]
    if random.random() < 0.3:
        return Table.new(random.choice(find_presenter(ruleset).scenarios), seed).log
    table, ends = _opening(ruleset)
    return table.as_it_was(random.choice(ends)).log


class Simulation:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.figures = Counter()
        self.environment = JumpyEnvironment(f"simulation {seed}")
        self.store = FaultyStore(
            _starting_log(seed, random), self._rival, lambda commit: self.record.witness(commit), self.figures
        )
        self.record = Record(self.store)
        self.presenter = self.record.history.presenter
        self.owners = [owner.code for owner in self.record.game.owners]
        self._living, self._numbers = set(), count(1)
        self.servers = [self._new_server(), self._new_server()]
        self.server = self.servers[0]
        self.letters, self._bots = [], {}
        names = ("public", "organizer", *random.sample(self.owners, 2))
        self.watchers = [Watcher(name, random.choice(LANGUAGES), self.record) for name in names]

    def run(self):
        steps = {self.play: 14, self.resend: 3, self.reconnect: 4, self.pass_time: 4, self.set_clock: 2}
        steps |= {self.advance: 1, self.jump: 1, self.restart: 1, self.dispute: 1, self.rule: 2}
        for step in self.random.choices(list(steps), list(steps.values()), k=STEPS):
            self.server = self.random.choice(self.servers)
            self.store.next_fault = self.random.choice(FAULTS) if self.random.random() < _FAULT_RATE else None
            self._survive(step)
        self._settle()
        result = check_log(self.record.history, [(letter.receipt, letter.text) for letter in self.letters])
        return self.figures + Counter(
            receipts=len(self.letters),
            events=result.events,
            throws=result.throws,
            ended=self.record.game.ended,
            rewrites=len(self.record.game.abandoned),
            delivered=sum(watcher.events for watcher in self.watchers),
        )

    def play(self):
        """A bot sends what it has; when none has anything, the cycle closes."""
        self.server.run()
        history, senders = self.server.history, ["organizer", *self.owners]
        for sender in self.random.sample(senders, len(senders)):
            if sender not in self._bots:
                self._bots[sender] = self.presenter.bot(sender, Random(self.random.random()))
            bot, view = self._bots[sender], GameView(history, viewer_named(history.game, sender))
            if text := bot and not history.game.ended and bot.orders(view.board()):
                return self._post(self.server, self._letter(sender, text))
        return self.advance()

    def resend(self):
        unanswered = [letter for letter in self.letters if letter.receipt is None]
        if self.letters:
            self.figures["resends"] += 1
            self._post(self.server, self.random.choice(unanswered or self.letters))

    def advance(self):
        """Asked twice, as by an organizer who got no answer: only the cycle named may close."""
        cycle = self.record.game.cycle
        for _ in range(2):
            with suppress(Declined, StoreError):
                closing = self.server.run(lambda referee: referee.advance(cycle=cycle))[0]
                require(closing.cycle == cycle, "cycle done twice", f"closing {cycle} closed the next too")
            self.store.is_down = False

    def reconnect(self):
        watcher = self.random.choice(self.watchers)
        for server in self.servers:
            server.watchers = [other for other in server.watchers if other is not watcher]
        if self.random.random() < 0.8:
            self._connect(watcher)

    def pass_time(self):
        game = self.record.game
        to_deadline = max((game.deadline or 0) - self.environment.now(), 0) / 60_000
        self.environment.wait(self.random.choice([0.1, 7, to_deadline, to_deadline, to_deadline + 30]))
        self.server.run()

    def jump(self):
        self.figures["clock jumps"] += 1
        self.environment.jump(self.random.choice([-600, -2, 0.5, 61, 100_000]))
        self.server.run()

    def set_clock(self):
        action = self.random.choice(["pause", "hold", "extend", *["resume"] * 6])
        self.server.run(lambda referee: referee.submit(ChangeClock(action, minutes=10)))

    def restart(self):
        if self.random.random() < 0.5:
            self.server.clock_runner.leave()
        raise Death

    def dispute(self):
        owner = self.random.choice(self.owners)
        self.server.run(lambda referee: rulings.file_dispute(referee, owner, "that cannot be right"))

    def rule(self):
        verdict = self.random.choice(["uphold", "compensate", "rewrite", "rewrite", "rewrite"])
        changes = [] if verdict == "uphold" else self._changes()
        dispute = next(iter(self.record.game.open_disputes), None)
        self._bots.clear()  # What they remember may never have happened.
        self.server.run(lambda it: rulings.rule(it, verdict, "misread", changes=changes, dispute=dispute))

    def _changes(self):
        events, pick = [entry.event for entry in self.record.entries()], self.random.choice
        sent = [event for event in events if isinstance(event, TransmissionReceived)][-8:]
        throws = [event for event in events if isinstance(event, DiceRolled)][-8:]
        changes = [SetDie(throw.key, (1,) * len(throw.values)) for throw in throws]
        for one in sent:
            other = pick(sent)
            changes += [Drop(one.number), Admit(one.number), Swap(one.number, other.number)]
            changes += [Replace(one.number, other.text), Replace(one.number, f"\n{one.text}")]
        return self.random.sample(changes, min(len(changes), pick([1, 1, 2])))

    def _letter(self, sender, text):
        self.letters.append(Letter(f"key {len(self.letters)}", sender, text))
        return self.letters[-1]

    def _post(self, server, letter):
        sent = server.run(lambda it: it.transmit(letter.sender, letter.text, key=letter.key, access="card"))
        require(letter.receipt in (None, sent.receipt), "stored twice", f"{letter.key} has two receipts")
        letter.receipt = sent.receipt

    def _rival(self):
        """The other server writes first: perhaps the very letter that is on its way."""
        other = next(server for server in self.servers if server is not self.server)
        if self.letters and self.letters[-1].receipt is None and self.random.random() < 0.5:
            self._post(other, self.letters[-1])
        else:
            self._post(other, self._letter(self.random.choice(self.owners), self.presenter.frame(["status"])))

    def _new_server(self):
        return Server(next(self._numbers), self.store, self.environment, self._living)

    def _connect(self, watcher):
        self.server.run()
        while not self.server.has_published():
            self.server.run()
        self.figures["reconnections"] += 1
        watcher.connect(self.server)
        watcher.check_level()

    def _survive(self, step):
        died = False
        try:
            step()
        except Damaged:
            raise
        except UserError:
            self.figures["turned down"] += 1
        except Death:
            died = True
        self.store.is_down, self.store.next_fault = False, None
        if died:
            self.figures["restarts"] += 1
            self._living.discard(self.server.number)
            index = self.servers.index(self.server)
            self.server = self.servers[index] = self._new_server()
        self._check_state(self.server)

    def _check_state(self, server):
        server.referee.refresh()
        self.record.catch_up()
        require(server.referee.game == self.record.game, "live is not replay", server.referee.game.position)

    def _settle(self):
        for letter in self.letters:
            if letter.receipt is None:
                self._post(self.server, letter)
        for server in self.servers * 2:
            server.run()
            self._check_state(server)
        connected = [watcher for server in self.servers for watcher in server.watchers]
        for watcher in self.watchers:
            watcher.check_level() if watcher in connected else self._connect(watcher)


def simulate(seed):
    return Simulation(seed).run()
