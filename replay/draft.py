"""A transaction in the making: commands are decided, applied and chained, and nothing is stored yet."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from domain.chance import Chance, DieAhead
from domain.commands import Command
from domain.common import CheckpointSigned, CycleOpened
from domain.decide import decide
from domain.dice import KeptThrows
from domain.event import PUBLIC, Entry, Event
from domain.evolve import evolver_for
from domain.game import Game
from domain.ruleset import Ruleset
from replay.records import Record, body_of, codec_for, event_id, seal
from replay.signing import Signer, checkpoint_statement


def entries_of_command(
    ruleset: Ruleset[Any, Any],
    game: Game[Any],
    command: Command,
    first: int,
    chance: Chance,
    kept: KeptThrows | None,
) -> Iterator[Entry]:
    """The command's event at position `first`, then those that it decides. Apply each before the next."""
    nonce = command.nonce
    yield Entry(first, event_id(nonce, 0), game.cycle, command)
    steps = decide(ruleset, game, command, chance, kept)
    position = first
    try:
        event = next(steps)
        while True:
            position += 1
            if not event.cause:
                event = replace(event, cause=first)
            cycle = event.number if type(event) is CycleOpened else game.cycle
            yield Entry(position, event_id(nonce, position - first), cycle, event)
            event = steps.send(position)
    except StopIteration:
        return


def checkpoint_entry(game: Game[Any], command: Command, first: int, head: bytes, signature: bytes) -> Entry:
    event: Event = CheckpointSigned(
        closed=game.closed, head=head, signature=signature, cause=first, audience=PUBLIC
    )
    position = game.position + 1
    return Entry(position, event_id(command.nonce, position - first), game.cycle, event)


class Draft:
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

    def run(self, command: Command, kept: KeptThrows | None = None) -> None:
        game = self.game
        first = game.position + 1
        before = (game.cycle, game.ended)
        with suppress(DieAhead):
            for entry in entries_of_command(self._ruleset, game, command, first, self._chance, kept):
                self._append(entry)
        if (game.cycle, game.ended) != before:
            self.closed_a_cycle = True
            statement = checkpoint_statement(game.name, game.closed, self.head)
            signature = self._signer.sign(statement) if self._signer else b""
            self._append(checkpoint_entry(game, command, first, self.head, signature))

    def _append(self, entry: Entry) -> None:
        record = seal(self.head, entry.position, self._topics[type(entry.event)], body_of(entry))
        self.head = record.hash
        self.records.append(record)
        self.entries.append(entry)
        self._evolve(self.game, entry)
