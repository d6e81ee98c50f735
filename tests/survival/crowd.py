"""Players over HTTP who behave as a page does: they send again, under the same key, until answered."""

import asyncio
import itertools
import signal
import time
from collections import Counter
from contextlib import asynccontextmanager
from random import Random

import aiohttp
import msgspec

from replay.signing import Receipt
from server.stores import reading
from tests.support.serving import PATIENCE_SECONDS, Client, Process, arguments_for, client_session, tokens_of
from tests.survival.invariants import check_log, require


class Crowd:
    """It talks only to the servers that it has started and not yet stopped."""

    def __init__(self, session, location, folder):
        self.location, self.tokens = location, tokens_of(location)
        self.servers, self.acknowledged, self.figures = [], [], Counter()
        self.random = Random(1)
        self._session, self._folder, self._keys = session, folder, itertools.count()
        with reading(location) as history:
            self.presenter = history.presenter
        self.owners = [sender for sender in self.tokens if sender != "organizer"]
        self._bots = {sender: self.presenter.bot(sender, Random(sender)) for sender in self.tokens}
        self._closed = []

    async def start_server(self):
        arguments = ("serve", *arguments_for(self.location), "--folder", self._folder / "games")
        self.servers.append(await asyncio.to_thread(Process, *arguments))
        return self.servers[-1]

    def kill(self, server):
        self.servers.remove(server)
        assert server.stop(signal.SIGKILL) == -signal.SIGKILL, server.errors
        self.figures["kills"] += 1

    def client(self, server):
        return Client(self._session, server.url, game=self.location.name)

    async def insist(self, method, path, sender, body=None, headers=None):
        """The first answer that does not say to try again, and when its request left."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            if self.servers:
                client, left_at = self.client(self.random.choice(self.servers)), time.time() * 1000
                try:
                    answer = await client.request(method, path, self.tokens[sender], body, headers)
                except aiohttp.ClientError:
                    self.figures["requests cut"] += 1
                else:
                    if answer.status not in (429, 503):
                        return answer, left_at
                    self.figures[f"answers {answer.status}"] += 1
            await asyncio.sleep(0.02)
        raise AssertionError(f"no server answered {path}")

    async def send(self, sender, text):
        key = {"Idempotency-Key": str(next(self._keys))}
        answer, left_at = await self.insist("POST", "transmissions", sender, text, key)
        receipt = msgspec.convert(answer.ok["receipt"], Receipt)
        self.acknowledged.append((receipt, text))
        self.figures["stored before the answer was lost"] += receipt.time < left_at - 1

    async def chatter(self, owner):
        await self.send(owner, self.presenter.frame([f"status # {next(self._keys)}"]))

    async def take_turn(self, sender):
        if bot := self._bots[sender]:
            board = (await self.insist("GET", "board", sender))[0].ok
            if text := bot.orders(board):
                await self.send(sender, text)

    async def advance(self):
        cycle = (await self.insist("GET", "", "organizer"))[0].ok["open_cycle"]
        answer, _ = await self.insist("POST", "advance", "organizer", {"cycle": cycle})
        if answer.status == 409:  # An earlier try had closed it.
            self.figures["closed before the answer was lost"] += 1
        else:
            require(answer.ok["cycle"] == cycle, "cycle done twice", answer.ok)
        self._closed.append(cycle)

    async def play_cycle(self):
        await asyncio.gather(*map(self.take_turn, self.owners))
        await self.advance()

    @asynccontextmanager
    async def pressing(self):
        """Every owner sends without a pause, and cycles close one after the other, while the block runs."""
        is_over = False

        async def repeat(act, *arguments):
            while not is_over:
                await act(*arguments)

        async with asyncio.TaskGroup() as group:
            group.create_task(repeat(self.play_cycle))
            for owner in self.owners:
                group.create_task(repeat(self.chatter, owner))
            yield
            is_over = True

    async def receipts(self, count):
        """Wait for that many more."""
        wanted = len(self.acknowledged) + count
        while len(self.acknowledged) < wanted:
            await asyncio.sleep(0.002)

    def verify(self):
        with reading(self.location) as history:
            result, closed = check_log(history, self.acknowledged), history.game.closed
        require(self._closed == list(range(1, closed + 1)), "cycle done twice", self._closed)
        return self.figures + Counter(receipts=result.receipts, cycles=closed, events=result.events)


@asynccontextmanager
async def crowd_at(location, folder, servers=1):
    async with client_session() as session:
        crowd = Crowd(session, location, folder)
        try:
            for _ in range(servers):
                await crowd.start_server()
            yield crowd
        finally:
            for server in crowd.servers:
                server.stop()
