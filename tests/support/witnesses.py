"""Witnesses for tests: in memory beside a `Table`, and over sockets beside a server."""

import asyncio
from contextlib import asynccontextmanager, suppress
from random import Random

from domain.viewer import Viewer
from projections.game_view import GameView
from replay.evidence import Evidence, Identity, Seal
from replay.history_tree import HistoryTree
from replay.witness import Witness
from server.witness_client import WitnessClient
from server.witness_file import WitnessFile
from server.writing.requests import JoinAsWitness
from tests.support.serving import until


class Phone:
    """An honest witness, with what it has kept."""

    def __init__(self, game, owner, seed=""):
        self.owner, self.kept, self.is_online, self.seen = owner, [], True, 0
        self._random = Random(seed or f"{owner} {game.public_key.hex()}")
        identity = Identity(game.name, owner, game.public_key.hex())
        self.kept.append(identity)
        self.witness = Witness(identity, [], self.kept.append)

    def join(self, table):
        self.look(table)
        self.witness.begin_chain(self._random.randbytes(32))
        witnessing = table.referee.submit(JoinAsWitness(self.owner, self.witness.anchor)).game.witnessing
        self.witness.take_seat(witnessing.epoch, witnessing.seats[self.owner].first)
        self.look(table)

    def look(self, table):
        """Catch up, as a page does. Return all that it has told its player so far."""
        witness, viewer = self.witness, Viewer((self.owner,))
        kept, answered = witness.tree_head, witness.unrecorded_seals()
        witness.check(
            HistoryTree(table.history, table.referee.signer).proof(viewer, kept.size if kept else 0, [])
        )
        view = GameView(table.history, viewer)
        news = view.entries_after(self.seen) if kept and kept.epoch == witness.tree_head.epoch else None
        if news is None:
            witness.start_over()
        for event in view.events(table.history.entries() if news is None else news):
            witness.see(event, self.is_online and news is not None)
        witness.miss(answered)
        self.seen = view.seq
        return [note.what for note in witness.notes]

    @property
    def evidence(self):
        return Evidence(f"{self.owner}.json", [], self.kept)


class Room:
    """Implements `Witnesses` for a table's referee. Those that are `silent` answer a call and no seal."""

    seconds = 3

    def __init__(self, table, *owners):
        self.phones = {owner: Phone(table.game, owner) for owner in owners}
        self.silent = set()
        table.referee.witnesses = self
        for phone in self.phones.values():
            phone.join(table)

    def may_answer(self):
        return True

    def call(self, seats):
        online = [phone.witness.seat for phone in self.phones.values() if phone.is_online]
        return [seat for seat in seats if seat in online]

    def shares(self, seal, is_resolved):
        asked = (
            phone for owner, phone in self.phones.items() if phone.is_online and owner not in self.silent
        )
        shares = {phone.owner: phone.witness.answer(Seal.of(seal)) for phone in asked}
        return {owner: share for owner, share in shares.items() if share}

    def look(self, table):
        return {owner: told for owner, phone in self.phones.items() if (told := phone.look(table))}

    @property
    def evidence(self):
        return [phone.evidence for phone in self.phones.values()]


@asynccontextmanager
async def witnessing(url, token, path, game="war"):
    """`wargame witness` in this event loop, once it has joined. Gives the list of what it says."""
    said = []
    client = WitnessClient(
        f"{url}/api/games/{game}", token, "", WitnessFile(path), "en", lambda p: said.append(p.en)
    )
    task = asyncio.create_task(client.run())
    try:
        await until(lambda: task.done() or any(line.startswith("Joined") for line in said))
        if task.done():
            task.result()
        yield said
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
