"""All the games of one server: finding, creating and watching over them."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from domain.language import Declined, NotFound, Phrase, UserError
from domain.scenario import Scenario
from replay.log import OffLogKey
from server.access import NO_CARD, Card
from server.clock.backups import BackupFolder, back_up
from server.clock.presence import presence_for
from server.files import already_exists, make_folder
from server.game_names import check_new_name
from server.games import create_game
from server.stores import Location, require_postgres
from server.web import addresses
from server.web.delivery import Deliveries
from server.web.live_game import LiveGame
from server.web.settings import Settings
from server.web.store_watch import StoreWatch
from server.web.throttle import Throttle
from server.web.workers import Workers
from server.wording import TEXT
from server.workshop.trials import Trials

# Seconds between two looks at a game. PostgreSQL announces its changes, so looking is only a fallback.
_WATCHED_FILE, _UNWATCHED_FILE, _DATABASE = 0.05, 1.0, 20.0
_SEARCH_EVERY = _BACKUPS_EVERY = 5.0
_log = logging.getLogger("wargame")


class GameServer:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.games: dict[str, LiveGame] = {}
        self.counts: Counter[str] = Counter()
        self.answered: Counter[tuple[str, str, int]] = Counter()
        self.port = self.sockets = 0
        self._by_token = Throttle(settings.limits.of_a_token)
        self._by_address = Throttle(settings.limits.of_an_address)
        self.workers = Workers.new()
        self.trials = Trials()
        self.to_cards = Deliveries(settings.limits, self.counts)
        self.to_the_crowd = Deliveries(settings.limits, self.counts)
        self._presence = presence_for(settings.store)
        self.store_watch = StoreWatch(self.games, settings.store, self._presence)
        self.opening = asyncio.Lock()
        self._searched_at = 0.0
        self.unreadable: dict[str, Phrase] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._looked_at: dict[str, float] = {}
        self._looking: set[str] = set()
        self._backed_up: dict[str, int] = {}
        self._backup_folder = BackupFolder(settings.backups) if settings.backups else None

    async def open(self) -> None:
        if self.settings.store:
            require_postgres()
        if self._backup_folder:
            await asyncio.to_thread(self._backup_folder.check_writable)
            self.spawn(self._watch_backups(self._backup_folder))
        for location in self.settings.games:
            if location.name in self.games:
                raise UserError(TEXT("web.same_name", name=location.name))
            await self.admit(location)
        await self.search()
        self.spawn(self._watch())
        self.spawn(self.store_watch.run())
        if self.settings.store:
            self.spawn(self._listen(self.settings.store))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.trials.close()
        await asyncio.gather(*(worker.close() for worker in self.workers))
        await asyncio.gather(*(game.close() for game in self.games.values()))
        await asyncio.to_thread(self._presence.release)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run it until it ends, or the server does."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def charge(self, card: Card, address: str | None, requests: int = 1) -> None:
        """A card has its own rate limit, so that nobody is slowed by others behind the same address."""
        if card is NO_CARD:
            self._by_address.charge(address or "", requests)
        else:
            self._by_token.charge(card.id, requests)

    async def find(self, name: str) -> LiveGame:
        if name not in self.games:
            await self.search()
        if name not in self.games:
            raise NotFound(TEXT("web.no_game", name=name))
        return self.games[name]

    async def search(self) -> None:
        """Take in the games that were created earlier, or by another server."""
        asked_at = time.monotonic()
        async with self.opening:
            if self._searched_at > asked_at:
                return
            self._searched_at = time.monotonic()
            for location in await asyncio.to_thread(self._kept_games):
                try:
                    if location.name not in self.games:
                        await self.admit(location)
                except UserError as error:
                    if self.unreadable.get(location.name) != error.phrase:
                        _log.warning("not served: %s", error, extra={"game": location.name})
                    self.unreadable[location.name] = error.phrase

    async def create(
        self, name: str, scenario: Scenario, seed: str | None, claims: dict[OffLogKey, bytes] | None = None
    ) -> LiveGame:
        check_new_name(name)
        settings, location = self.settings, self.place_for(name)
        await self.search()
        async with self.opening:
            if name in self.games:
                raise Declined(already_exists(name).phrase)
            if not settings.store:
                await asyncio.to_thread(make_folder, settings.folder)
            await asyncio.to_thread(create_game, location, scenario, seed, settings.environment, claims)
            return await self.admit(location)

    def place_for(self, name: str) -> Location:
        """Where a new game of that name goes."""
        url = self.settings.store
        return Location(name, url) if url else Location(str(self.settings.folder / f"{name}.db"))

    def _kept_games(self) -> list[Location]:
        url = self.settings.store
        if not url:
            return [Location(str(path)) for path in sorted(self.settings.folder.glob("*.db"))]
        from server.stores.postgres import game_names  # noqa: PLC0415 - An optional extra.

        return [] if self.settings.games else [Location(name, url) for name in game_names(url)]

    async def admit(self, location: Location) -> LiveGame:
        """Once the server is open, hold `opening`."""
        game = await asyncio.to_thread(LiveGame, location, self.settings, self._presence, self.counts)
        self.games[game.name] = game
        self.unreadable.pop(game.name, None)
        self._backed_up[game.name] = game.status.cycle
        await game.sync()
        if address := self.settings.address:
            await game.run(lambda _: addresses.choose(game.store, address))
        return game

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCHED_FILE)
            self.settings.steady()  # Read often: it counts a long gap between readings as sleep.
            now, steady = self.settings.environment.now(), time.monotonic()
            for name, game in self.games.items():
                if name not in self._looking and self._needs_a_look(game, now, steady):
                    self._looking.add(name)
                    self.spawn(self._look_at(game))
                if game.witnesses.connections and not game.location.url:
                    self.spawn(game.relay())
                if self._backup_folder and self._backed_up[name] != game.status.cycle:
                    self._backed_up[name] = game.status.cycle
                    self.spawn(self._back_up(game, self._backup_folder))
            if steady - self._searched_at > _SEARCH_EVERY and not self.opening.locked():
                self.spawn(self._search_quietly())

    def _needs_a_look(self, game: LiveGame, now: int, steady: float) -> bool:
        clock, waited = game.status.clock, steady - self._looked_at.get(game.name, 0)
        if game.troubles.keys() & {"clock", "store"} or game.referee.game.witnessing.sealed:
            return waited >= _UNWATCHED_FILE
        if clock.state == "running" and now >= (clock.deadline or 0):
            return True
        if game.location.url:
            return waited >= _DATABASE
        return bool(game.broadcaster.readers) or waited >= _UNWATCHED_FILE

    async def _look_at(self, game: LiveGame) -> None:
        try:
            await game.sync()
            game.troubles.pop("store", None)
        except Exception as error:
            game.note_trouble("store", error)
        finally:
            self._looked_at[game.name] = time.monotonic()
            self._looking.discard(game.name)

    async def _search_quietly(self) -> None:
        with suppress(UserError):  # Each game reports a store that is down.
            await self.search()

    async def _listen(self, url: str) -> None:
        from server.stores.postgres import changed_games  # noqa: PLC0415 - An optional extra.

        async for name in changed_games(url):
            if name is None:
                with suppress(UserError):
                    await asyncio.to_thread(self._presence.claim)
            for changed in self.games if name is None else self.games.keys() & {name}:
                self.spawn(self._look_at(self.games[changed]))
                if self.games[changed].witnesses.connections:
                    self.spawn(self.games[changed].relay())

    async def _back_up(self, game: LiveGame, folder: BackupFolder) -> None:
        job = partial(back_up, game.location, folder.path, game.status.cycle, self.settings.environment.now())
        try:
            await asyncio.to_thread(folder.check)
            await asyncio.to_thread(game.store.check_place)
            await self.workers.staff.run(job)
            game.troubles.pop("backup", None)
        except Exception as error:
            game.note_trouble("backup", error)

    async def _watch_backups(self, folder: BackupFolder) -> None:
        """Tell of an unplugged stick before a backup is due, and make up for those that failed."""
        while True:
            await asyncio.sleep(_BACKUPS_EVERY)
            try:
                await asyncio.to_thread(folder.check)
            except UserError as error:
                for game in self.games.values():
                    game.note_trouble("backup", error)
            else:
                for game in [game for game in self.games.values() if "backup" in game.troubles]:
                    await self._back_up(game, folder)
