"""The one writer of a game: it turns requests into commands, and stores each as one transaction."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from domain.chance import NoChance, SeededChance, advance_salt, commitment_to, receipt_salt, salted_hash
from domain.commands import AdvanceRequested, Command, GameCreated, TransmissionReceived
from domain.deadlines import next_deadline
from domain.decide import advance_refusal
from domain.event import Entry, audience_of
from domain.evolve import blank_game
from domain.game import Game
from domain.language import Declined, UserError
from domain.scenario import Scenario
from projections.game_view import sender_named
from replay import snapshots
from replay.history import FindPresenter, RecordedHistory
from replay.limits import checked_faces, checked_note, checked_text
from replay.log import Clash, Commit, Journal, Snapshot, secret_of
from replay.records import NO_HEAD
from replay.signing import Receipt, Signer, signed, unsigned_receipt
from replay.transaction import Transaction
from server.writing.environment import Environment

SNAPSHOT_EVERY = 1000
"""Events between snapshots, in cycles too long for the one at each close to be enough."""
_ATTEMPTS = 200

OffLog = dict[tuple[str, str], bytes]


class Sent(NamedTuple):
    """What came of a transmission: its events, the game after them, and a receipt unless it was a check."""

    entries: list[Entry]
    game: Game[Any]
    receipt: Receipt | None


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


def check(
    history: RecordedHistory, sender: str, text: str, now: int, person: str = "", handed_in: int | None = None
) -> Sent:
    """Answer as `transmit` would, up to the first throw, on a copy of the game."""
    game = snapshots.copy_of(history.ruleset, history.game)
    sender = sender_named(game, sender)
    transaction = Transaction(history.ruleset, game, history.head, NoChance(), None)
    transaction.run(
        TransmissionReceived(
            time=now,
            nonce=b"",
            number=game.receipts + 1,
            sender=sender,
            text=checked_text(text),
            salt=b"",
            audience=audience_of(sender),
            person=person,
            handed_in=handed_in,
        )
    )
    return Sent(transaction.entries, game, None)


class Referee:
    """Not safe across threads. Several, in any processes, may share a journal."""

    def __init__(self, journal: Journal, find_presenter: FindPresenter, environment: Environment) -> None:
        self.journal = journal
        self.environment = environment
        self.history = RecordedHistory(journal, find_presenter)
        self.chance = SeededChance(secret_of(journal, "master_seed"))
        self._signer = Signer(secret_of(journal, "signing_key"))
        self._unsure = False

    @property
    def game(self) -> Game[Any]:
        return self.history.game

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
        """A sender that repeats a `key` gets the first answer, and nothing is stored again."""
        sender = sender_named(self.game, sender)
        text, table_faces = checked_text(text), checked_faces(faces)
        resend = ("resend", sha256(f"{sender}\n{key}".encode(errors="replace")).hexdigest())
        earlier: bytes | None = None

        def write(transaction: Transaction, off_log: OffLog) -> None:
            nonlocal earlier
            if key and (earlier := self.journal.off_log(*resend)):
                return
            command = self.transmission(transaction.game, sender, text)
            transaction.run(
                msgspec.structs.replace(
                    command,
                    faces=table_faces,
                    access=access,
                    person=person,
                    handed_in=handed_in,
                    note_hash=self.keep_note(note, off_log),
                )
            )
            if key:
                off_log[resend] = msgspec.msgpack.encode(
                    (transaction.entries[0].position, transaction.game.position)
                )

        transaction = self.commit(write)
        if earlier is None:
            return self._receipted(transaction.entries, transaction.game, transaction.head)
        first, last = msgspec.msgpack.decode(earlier, type=tuple[int, int])
        records = list(self.journal.read(first, last))
        return self._receipted(
            list(map(self.history.codec.read, records)), self.history.at(last), records[-1].hash
        )

    def advance(
        self, faces: Sequence[int] = (), *, access: str = "", cycle: int | None = None, due: int | None = None
    ) -> list[Entry]:
        """Close the open cycle. `cycle` and `due` (a running deadline), if given, must still hold."""
        ruleset, table_faces = self.history.ruleset, checked_faces(faces)

        def write(transaction: Transaction, off_log: OffLog) -> None:
            game, now = transaction.game, self.environment.now()
            if refusal := advance_refusal(ruleset, game):
                raise Declined(*refusal)
            if cycle is not None and cycle != game.cycle:
                raise Declined(
                    f"the open cycle is {game.cycle}, not {cycle}",
                    f"le cycle ouvert est le {game.cycle}, pas le {cycle}",
                )
            if due is not None and (game.clock, game.deadline) != ("running", due):
                raise Declined("that deadline no longer stands", "cette échéance n'a plus cours")
            transaction.run(
                AdvanceRequested(
                    time=now,
                    nonce=self.environment.random_bytes(16),
                    salt=advance_salt(self.chance.salt_secret, game.cycle),
                    faces=table_faces,
                    access=access,
                    next_deadline=next_deadline(game, ruleset.cycle_minutes(game), now),
                )
            )

        return self.commit(write).entries

    def intervene(self, make: Callable[[Game[Any], int, bytes], Command | None]) -> list[Entry]:
        """Store the command that `make(game, time, nonce)` builds from the very latest state, if any."""

        def write(transaction: Transaction, off_log: OffLog) -> None:
            if command := make(transaction.game, self.environment.now(), self.environment.random_bytes(16)):
                transaction.run(command)

        return self.commit(write).entries

    def transmission(self, game: Game[Any], sender: str, text: str) -> TransmissionReceived:
        number = game.receipts + 1
        return TransmissionReceived(
            time=self.environment.now(),
            nonce=self.environment.random_bytes(16),
            number=number,
            sender=sender,
            text=text,
            salt=receipt_salt(self.chance.salt_secret, number),
            audience=audience_of(sender),
        )

    def keep_note(self, note: str, off_log: OffLog) -> bytes:
        """Put a private note beside the log, and return the salted hash that the log holds."""
        if not note:
            return b""
        salt, note = self.environment.random_bytes(16), checked_note(note)
        note_hash = salted_hash(salt, note)
        off_log["note", note_hash.hex()] = salt + note.encode()
        return note_hash

    def refresh(self) -> bool:
        """Catch up with the journal. Return whether the game has changed."""
        if self._unsure:
            self.history.reload()
            self._unsure = False
            return True
        return self.history.refresh()

    def commit(self, write: Callable[[Transaction, OffLog], None]) -> Transaction:
        """Store all that `write` decides, or nothing. After a clash it is called again, on the newer game."""
        history = self.history
        for _ in range(_ATTEMPTS):
            self.refresh()
            start = history.game.position
            transaction, off_log = (
                Transaction(history.ruleset, history.game, history.head, self.chance, self._signer),
                OffLog(),
            )
            try:
                write(transaction, off_log)
                if transaction.records:
                    self.journal.append(
                        Commit(transaction.records, self._snapshot(transaction, start), off_log)
                    )
            except BaseException as error:
                self._recover(transaction)
                if not isinstance(error, Clash):
                    raise
            else:
                history.game, history.head = transaction.game, transaction.head
                return transaction
        raise Declined("the game is too busy: try again", "la partie est trop sollicitée : réessayez")

    def _recover(self, transaction: Transaction) -> None:
        """Deciding changes the state in memory. If the store is down too, the next `refresh` mends that."""
        self._unsure = bool(transaction.records)
        with suppress(UserError):
            self.refresh()

    def _snapshot(self, transaction: Transaction, start: int) -> Snapshot | None:
        if (
            transaction.closed_a_cycle
            or transaction.game.position // SNAPSHOT_EVERY > start // SNAPSHOT_EVERY
        ):
            return snapshots.pack(self.history.ruleset, transaction.game, transaction.head)
        return None

    def _receipted(self, entries: list[Entry], game: Game[Any], head: bytes) -> Sent:
        transmission = entries[0].event
        assert isinstance(transmission, TransmissionReceived)
        receipt = unsigned_receipt(game.name, game.public_key, transmission, entries[0].cycle, head)
        return Sent(entries, game, signed(receipt, self._signer))
