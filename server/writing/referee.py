"""The one writer of a game: a request comes in, and is stored as one transaction or not at all."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec.structs import replace

from domain.chance import SeededChance, commitment_to
from domain.commands import GameCreated, TransmissionReceived
from domain.event import Entry
from domain.evolve import blank_game
from domain.game import Game
from domain.language import Declined, UserError
from domain.scenario import Scenario
from projections.game_view import sender_named
from replay import snapshots
from replay.answers import Sent
from replay.branch import PreparedBranch
from replay.history import FindPresenter, RecordedHistory
from replay.log import Clash, Commit, Snapshot, WritableLog, secret_of
from replay.records import NO_HEAD
from replay.signing import Receipt, Signer, signed, unsigned_receipt
from replay.transaction import Transaction
from server.access import NO_CARD, Card
from server.wording import TEXT
from server.writing import priority, quota, resends
from server.writing.attempt import Attempt
from server.writing.environment import Environment
from server.writing.requests import Advance, FileDispute, Origin, Request, Send

SNAPSHOT_EVERY = 1000
"""Events between snapshots, in cycles too long for the one at each close to be enough."""
_ATTEMPTS = 200
_CLASHES_BEFORE_PRIORITY = 2
_DIRECT = Origin()


class Written(NamedTuple):
    """What came of a request. `game` is the state just after it, until the next write changes it."""

    entries: list[Entry]
    game: Game[Any]
    receipt: Receipt | None
    card: Card | None

    @property
    def sent(self) -> Sent:
        return Sent(self.entries, self.game, self.receipt)


def first_commit(name: str, scenario: Scenario, environment: Environment, seed: str | None = None) -> Commit:
    """A new game, for an empty store. The signing key is random even when the dice are seeded."""
    master_seed = environment.random_bytes(32) if seed is None else sha256(f"seed {seed}".encode()).digest()
    private_key = environment.random_bytes(32)
    chance, signer = SeededChance(master_seed), Signer(private_key)
    created = GameCreated(
        time=environment.now(),
        nonce=environment.random_bytes(16),
        name=name,
        ruleset=scenario.ruleset.name,
        revision=scenario.ruleset.revision,
        scenario=scenario.tables,
        calendar=scenario.calendar,
        public_key=signer.public_key,
        ruling_commitment=commitment_to(chance.ruling_secret),
        salt_commitment=commitment_to(chance.salt_secret),
    )
    transaction = Transaction(
        scenario.ruleset, blank_game(scenario.ruleset, created), NO_HEAD, chance, signer
    )
    transaction.run(created)
    off_log = {("secret", "master_seed"): master_seed, ("secret", "signing_key"): private_key}
    return Commit(
        transaction.records, snapshots.pack(scenario.ruleset, transaction.game, transaction.head), off_log
    )


class Referee:
    """Not safe across threads. Several, in any processes, may share a log."""

    def __init__(self, log: WritableLog, find_presenter: FindPresenter, environment: Environment) -> None:
        self.log = log
        self.environment = environment
        self.history = RecordedHistory(log, find_presenter)
        self.chance = SeededChance(secret_of(log, "master_seed"))
        self._signer = Signer(secret_of(log, "signing_key"))
        self._must_reload = False

    @property
    def game(self) -> Game[Any]:
        return self.history.game

    def submit(
        self, request: Request, origin: Origin = _DIRECT, prepared: PreparedBranch | None = None
    ) -> Written:
        """Every write comes through here. A ruling's `prepared` branch is not decided again."""
        if isinstance(request, Send | FileDispute):
            request = replace(request, sender=sender_named(self.game, request.sender))
        log, environment, claim = self.log, self.environment, b""
        try:
            for attempts in range(1, _ATTEMPTS + 1):
                priority.wait_for_others(log, environment, claim)
                started = environment.now()
                self.refresh()
                try:
                    return self._as_before(request, origin) or self._write(request, origin, prepared)
                except Clash:
                    if attempts >= _CLASHES_BEFORE_PRIORITY:
                        claim = priority.claim(log, environment, environment.now() - started)
        finally:
            if claim:
                with suppress(UserError):  # The write stands or fails by itself, and a claim lapses.
                    priority.release(log, claim)
        raise Declined(TEXT("writing.busy"))

    def transmit(
        self,
        sender: str,
        text: str,
        faces: Sequence[int] = (),
        *,
        access: str = "",
        person: str = "",
        handed_in: int | None = None,
        note: str = "",
        key: str = "",
    ) -> Sent:
        return self.submit(
            Send(sender, text, tuple(faces), handed_in, note), Origin(access, person, key)
        ).sent

    def advance(
        self, faces: Sequence[int] = (), *, access: str = "", cycle: int | None = None, due: int | None = None
    ) -> list[Entry]:
        return self.submit(Advance(tuple(faces), cycle, due), Origin(access)).entries

    def refresh(self) -> bool:
        """Catch up with the log. Return whether the game has changed."""
        if self._must_reload:
            self.history.reload()
            self._must_reload = False
            return True
        return self.history.refresh()

    def _as_before(self, request: Request, origin: Origin) -> Written | None:
        """What came of the request the first time, if this is a resend."""
        done = resends.recall(self.log, resends.slot_of(request, origin.key), request) if origin.key else None
        if done is None:
            return None
        self.refresh()  # Another server may have stored it an instant ago.
        if isinstance(request, Send) and not done.fingerprint:
            resends.require_same_orders(self.history, done, request)
        records = list(self.log.read(done.first, done.last))
        entries, game = list(map(self.history.codec.read, records)), self.history.at(done.last)
        receipt = self._receipt(entries[0], records[-1].hash) if isinstance(request, Send) else None
        return Written(entries, game, receipt, done.card)

    def _write(self, request: Request, origin: Origin, prepared: PreparedBranch | None) -> Written:
        history, card, start = self.history, origin.card, self.game.position
        attempt = Attempt(history, self.chance, self._signer, self.environment)
        transaction = attempt.transaction
        written = None if card is NO_CARD else quota.checked_bytes_written(self.log, card, attempt.now)
        try:
            attempt.decide(request, origin, prepared)
            commit = Commit(transaction.records, self._snapshot(transaction, start), attempt.off_log)
            if origin.key:
                done = resends.entry_for(request, start + 1, transaction.game.position, attempt.card)
                commit = commit._replace(claims={resends.slot_of(request, origin.key): done})
            if commit.records or commit.off_log or commit.claims:
                if written is not None:
                    attempt.off_log |= quota.count_after(commit, card, written, attempt.now)
                self.log.append(commit)
        except BaseException:
            self._recover(transaction)
            raise
        history.game, history.head = transaction.game, transaction.head
        receipt = self._receipt(transaction.entries[0], history.head) if isinstance(request, Send) else None
        return Written(transaction.entries, history.game, receipt, attempt.card)

    def _recover(self, transaction: Transaction) -> None:
        """Deciding changes the state in memory. If the store is down too, the next `refresh` mends that."""
        self._must_reload = bool(transaction.records)
        with suppress(UserError):
            self.refresh()

    def _snapshot(self, transaction: Transaction, start: int) -> Snapshot | None:
        if (
            transaction.closed_a_cycle
            or transaction.game.position // SNAPSHOT_EVERY > start // SNAPSHOT_EVERY
        ):
            return snapshots.pack(self.history.ruleset, transaction.game, transaction.head)
        return None

    def _receipt(self, entry: Entry, head: bytes) -> Receipt:
        assert isinstance(entry.event, TransmissionReceived)
        unsigned = unsigned_receipt(self.game.name, self.game.public_key, entry.event, entry.cycle, head)
        return signed(unsigned, self._signer)
