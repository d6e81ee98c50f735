"""A real server in a thread of the test's own process, so that a browser test can reach into its referee."""

import asyncio
from contextlib import AsyncExitStack
from threading import Thread

from server.web.app import serving
from server.web.settings import Settings
from tests.support.serving import PATIENCE_SECONDS, Client, client_session, tokens_of


class ThreadedServer:
    """It serves one game, and comes back on the same port."""

    def __init__(self, location, folder, **settings):
        self.location, self.port, self.tokens = location, 0, tokens_of(location)
        self._settings = Settings(games=(location,), folder=folder, **settings)
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._stack = AsyncExitStack()

    def _wait_for(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE_SECONDS)

    def start(self):
        async def start():
            game_server = await self._stack.enter_async_context(serving(self._settings, [self.port]))
            self.port, self.game = game_server.port, game_server.games[self.location.name]
            self.url = f"http://127.0.0.1:{self.port}"
            self._client = Client(await self._stack.enter_async_context(client_session()), self.url)

        self._wait_for(start())

    def stop(self):
        self._wait_for(self._stack.aclose())

    def close(self):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, job):
        """Give a job the referee, in its turn."""

        async def run():
            return await self.game.run(job)

        return self._wait_for(run())

    def ask(self, method, path, body=None):
        return self._wait_for(self._client.request(method, path, self.tokens["organizer"], body)).ok

    def send(self, owner, text):
        answer = self.ask("POST", "transmissions", {"owner": owner, "text": text})
        assert not answer["refused"], answer["lines"]

    def link_of(self, owner):
        """As the card's QR code has it."""
        return next(card["link"] for card in self.ask("GET", "tokens")["tokens"] if card["owners"] == [owner])

    def address(self, page):
        return f"{self.url}/games/{self.location.name}{page}#token={self.tokens['organizer']}"
