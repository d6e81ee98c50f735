"""A transaction in the making: commands are decided, applied and chained, and nothing is stored yet."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from domain.amending.rules import require_admissible
from domain.chance import Chance, DieAhead
from domain.commands import Command, ScenarioAmended
from domain.common import CheckpointSigned, CycleOpened
from domain.decide import decide
from domain.dice import KeptThrows
from domain.event import PUBLIC, Entry, Event, Steps
from domain.evolve import evolver_for
from domain.game import Game
from domain.ruleset import Ruleset
from replay.inherited_ids import InheritedIds
from replay.records import Record, body_of, codec_for, event_ids, seal
from replay.signing import Signer, checkpoint_statement


def entries_of_command(
    ruleset: Ruleset[Any, Any],
    game: Game[Any],
    command: Command,
    first: int,
    chance: Chance,
    kept: KeptThrows | None,
    prepared_events: Iterable[Event] | None = None,
) -> Iterator[Entry]:
    """The command's event at position `first`, then all that follow from it. Apply each before the next.

    If a cycle closes, the last is a checkpoint, left blank. `prepared_events` take the place of deciding.
    """
    next_id, before = event_ids(command.nonce).__next__, (game.cycle, game.ended)
    yield Entry(first, next_id(), game.cycle, command)
    steps = (
        decide(ruleset, game, command, chance, kept)
        if prepared_events is None
        else _as_steps(prepared_events)
    )
    position = first
    with suppress(StopIteration, DieAhead):
        event = next(steps)
        while True:
            position += 1
            if not event.cause:
                event = replace(event, cause=first)
            yield Entry(
                position, next_id(), event.number if type(event) is CycleOpened else game.cycle, event
            )
            event = steps.send(position)
    if (game.cycle, game.ended) != before:
        checkpoint = CheckpointSigned(
            closed=game.closed, head=b"", signature=b"", cause=first, audience=PUBLIC
        )
        yield Entry(position + 1, next_id(), game.cycle, checkpoint)


def _as_steps(events: Iterable[Event]) -> Steps[None]:
    for event in events:  # noqa: UP028 - A plain iterator cannot be sent a position.
        yield event


def with_signature(checkpoint: Entry, head: bytes, signature: bytes) -> Entry:
    assert isinstance(checkpoint.event, CheckpointSigned)
    return Entry(
        checkpoint.position,
        checkpoint.id,
        checkpoint.cycle,
        replace(checkpoint.event, head=head, signature=signature),
    )


class Transaction:
    """Changes `game` in place. Without a signer it is a preview, whose checkpoints are blank."""

    def __init__(
        self, ruleset: Ruleset[Any, Any], game: Game[Any], head: bytes, chance: Chance, signer: Signer | None
    ) -> None:
        self.game = game
        self.head = head
        self.entries: list[Entry] = []
        self.records: list[Record] = []
        self.closed_a_cycle = False
        self._ruleset = ruleset
        self._chance = chance
        self._signer = signer
        self._topics = codec_for(ruleset).topics
        self._evolve = evolver_for(ruleset)

    def run(
        self,
        command: Command,
        kept: KeptThrows | None = None,
        prepared_events: Iterable[Event] | None = None,
        ids: InheritedIds | None = None,
    ) -> None:
        game, topics, evolve = self.game, self._topics, self._evolve
        first = game.position + 1
        if isinstance(command, ScenarioAmended):
            require_admissible(self._ruleset, game, command)
        for entry in entries_of_command(
            self._ruleset, game, command, first, self._chance, kept, prepared_events
        ):
            if type(entry.event) is CheckpointSigned:
                entry = self._signed(entry)
            if ids:
                entry = ids(entry)
            record = seal(self.head, entry.position, topics[type(entry.event)], body_of(entry))
            self.head = record.hash
            self.records.append(record)
            self.entries.append(entry)
            evolve(game, entry)

    def _signed(self, checkpoint: Entry) -> Entry:
        self.closed_a_cycle = True
        statement = checkpoint_statement(self.game.name, self.game.closed, self.head)
        return with_signature(checkpoint, self.head, self._signer.sign(statement) if self._signer else b"")
