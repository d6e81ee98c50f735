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
from projections.lens import sender_named
from replay import snapshots
from replay.draft import Draft
from replay.history import FindPresenter, RecordedHistory
from replay.limits import checked_faces, checked_note, checked_text
from replay.log import Clash, Commit, Journal, Log, Snapshot
from replay.records import NO_HEAD
from replay.signing import Receipt, Signer, signed, unsigned_receipt
from replay.world import World

SNAPSHOT_EVERY = 1000
"""Events between snapshots, in cycles too long for the one at each close to be enough."""
_ATTEMPTS = 200

Beside = dict[tuple[str, str], bytes]


class Sent(NamedTuple):
    """What came of a transmission: its events, the game after them, and a receipt unless it was a check."""

    entries: list[Entry]
    game: Game[Any]
    receipt: Receipt | None


def first_commit(name: str, scenario: Scenario, world: World, seed: str | None = None) -> Commit:
    """A new game, for an empty store. The signing key is random even when the dice are seeded."""
    master_seed = world.random_bytes(32) if seed is None else sha256(f"seed {seed}".encode()).digest()
    private_key = world.random_bytes(32)
    chance, signer = SeededChance(master_seed), Signer(private_key)
    created = GameCreated(
        time=world.now(),
        nonce=world.random_bytes(16),
        name=name,
        ruleset=scenario.ruleset.name,
        revision=scenario.ruleset.revision,
        scenario=scenario.tables,
        calendar=scenario.calendar,
        public_key=signer.public_key,
        ruling_commitment=commitment_to(chance.ruling_secret),
        salt_commitment=commitment_to(chance.salt_secret),
    )
    draft = Draft(scenario.ruleset, blank_game(scenario.ruleset, created), NO_HEAD, chance, signer)
    draft.run(created)
    beside = {("secret", "master_seed"): master_seed, ("secret", "signing_key"): private_key}
    return Commit(draft.records, snapshots.pack(scenario.ruleset, draft.game, draft.head), beside)


def secret_of(log: Log, name: str) -> bytes:
    secret = log.beside("secret", name)
    if secret is None or len(secret) != 32:
        raise UserError(
            "this needs the game's secrets, which an archive does not hold: use the game itself or a backup",
            "il faut les secrets de la partie, absents d'une archive : prenez la partie ou sa sauvegarde",
        )
    return secret


def check(
    history: RecordedHistory, sender: str, text: str, now: int, person: str = "", handed_in: int | None = None
) -> Sent:
    """Answer as `transmit` would, up to the first throw, on a copy of the game."""
    game = snapshots.copy_of(history.ruleset, history.game)
    sender = sender_named(game, sender)
    draft = Draft(history.ruleset, game, history.head, NoChance(), None)
    draft.run(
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
    return Sent(draft.entries, game, None)


class Referee:
    """Not safe across threads. Several, in any processes, may share a journal."""

    def __init__(self, journal: Journal, find_presenter: FindPresenter, world: World) -> None:
        self.journal = journal
        self.world = world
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

        def write(draft: Draft, beside: Beside) -> None:
            nonlocal earlier
            if key and (earlier := self.journal.beside(*resend)):
                return
            command = self.transmission(draft.game, sender, text)
            draft.run(
                msgspec.structs.replace(
                    command,
                    faces=table_faces,
                    access=access,
                    person=person,
                    handed_in=handed_in,
                    note_hash=self.keep_note(note, beside),
                )
            )
            if key:
                beside[resend] = msgspec.msgpack.encode((draft.entries[0].position, draft.game.position))

        draft = self.commit(write)
        if earlier is None:
            return self._receipted(draft.entries, draft.game, draft.head)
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

        def write(draft: Draft, beside: Beside) -> None:
            game, now = draft.game, self.world.now()
            if refusal := advance_refusal(ruleset, game):
                raise Declined(*refusal)
            if cycle is not None and cycle != game.cycle:
                raise Declined(
                    f"the open cycle is {game.cycle}, not {cycle}",
                    f"le cycle ouvert est le {game.cycle}, pas le {cycle}",
                )
            if due is not None and (game.clock, game.deadline) != ("running", due):
                raise Declined("that deadline no longer stands", "cette échéance n'a plus cours")
            draft.run(
                AdvanceRequested(
                    time=now,
                    nonce=self.world.random_bytes(16),
                    salt=advance_salt(self.chance.salt_secret, game.cycle),
                    faces=table_faces,
                    access=access,
                    next_deadline=next_deadline(game, ruleset.cycle_minutes(game), now),
                )
            )

        return self.commit(write).entries

    def intervene(self, make: Callable[[Game[Any], int, bytes], Command | None]) -> list[Entry]:
        """Store the command that `make(game, time, nonce)` builds from the very latest state, if any."""

        def write(draft: Draft, beside: Beside) -> None:
            if command := make(draft.game, self.world.now(), self.world.random_bytes(16)):
                draft.run(command)

        return self.commit(write).entries

    def transmission(self, game: Game[Any], sender: str, text: str) -> TransmissionReceived:
        number = game.receipts + 1
        return TransmissionReceived(
            time=self.world.now(),
            nonce=self.world.random_bytes(16),
            number=number,
            sender=sender,
            text=text,
            salt=receipt_salt(self.chance.salt_secret, number),
            audience=audience_of(sender),
        )

    def keep_note(self, note: str, beside: Beside) -> bytes:
        """Put a private note beside the log, and return the salted hash that the log holds."""
        if not note:
            return b""
        salt, note = self.world.random_bytes(16), checked_note(note)
        note_hash = salted_hash(salt, note)
        beside["note", note_hash.hex()] = salt + note.encode()
        return note_hash

    def refresh(self) -> bool:
        """Catch up with the journal. Return whether the game has changed."""
        if self._unsure:
            self.history.reload()
            self._unsure = False
            return True
        return self.history.refresh()

    def commit(self, write: Callable[[Draft, Beside], None]) -> Draft:
        """Store all that `write` drafts, or nothing. After a clash it is called again, on the newer game."""
        history = self.history
        for _ in range(_ATTEMPTS):
            self.refresh()
            start = history.game.position
            draft, beside = (
                Draft(history.ruleset, history.game, history.head, self.chance, self._signer),
                Beside(),
            )
            try:
                write(draft, beside)
                if draft.records:
                    self.journal.append(Commit(draft.records, self._snapshot(draft, start), beside))
            except BaseException as error:
                self._recover(draft)
                if not isinstance(error, Clash):
                    raise
            else:
                history.game, history.head = draft.game, draft.head
                return draft
        raise Declined("the game is too busy: try again", "la partie est trop sollicitée : réessayez")

    def _recover(self, draft: Draft) -> None:
        """A draft changes the state in memory. If the store is down too, the next `refresh` mends that."""
        self._unsure = bool(draft.records)
        with suppress(UserError):
            self.refresh()

    def _snapshot(self, draft: Draft, start: int) -> Snapshot | None:
        if draft.closed_a_cycle or draft.game.position // SNAPSHOT_EVERY > start // SNAPSHOT_EVERY:
            return snapshots.pack(self.history.ruleset, draft.game, draft.head)
        return None

    def _receipted(self, entries: list[Entry], game: Game[Any], head: bytes) -> Sent:
        transmission = entries[0].event
        assert isinstance(transmission, TransmissionReceived)
        receipt = unsigned_receipt(game.name, game.public_key, transmission, entries[0].cycle, head)
        return Sent(entries, game, signed(receipt, self._signer))
