"""Finding out that games can no longer be written before an order does, and then that they can again."""

import asyncio
import tempfile
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from server.clock.presence import Presence
from server.files import file_errors
from server.web.live_game import LiveGame

_EVERY_SECONDS = 2
_TRIAL_BYTES = 8_192


class StoreWatch:
    """Its trials leave a healthy game's file untouched."""

    def __init__(self, games: Mapping[str, LiveGame], url: str | None, presence: Presence) -> None:
        self._games, self._url, self._presence = games, url, presence
        self._database_fails = False
        # The shared threads may all be waiting for the store.
        self._thread = ThreadPoolExecutor(1, "store-watch")

    @property
    def is_degraded(self) -> bool:
        return self._database_fails or any(
            game.troubles.keys() & {"store", "write", "clock", "file"} for game in self._games.values()
        )

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as retries:
                while True:
                    await asyncio.sleep(_EVERY_SECONDS)
                    for game in await (self._try_database(self._url) if self._url else self._try_folders()):
                        if "write" in game.troubles:
                            retries.create_task(game.try_writing())
        finally:
            await asyncio.to_thread(self._thread.shutdown)

    async def _try_database(self, url: str) -> list[LiveGame]:
        from server.stores.postgres import try_writing  # noqa: PLC0415 - An optional extra.

        def trial() -> None:
            try_writing(url)
            self._presence.claim()

        games = list(self._games.values())
        self._database_fails = not await self._passes(trial, games)
        return [] if self._database_fails else games

    async def _try_folders(self) -> list[LiveGame]:
        """The games whose folder takes writes. One that has ended may be shown from a locked disk."""
        by_folder: dict[Path, list[LiveGame]] = {}
        for game in self._games.values():
            if game.status.open_cycle is not None or "write" in game.troubles:
                by_folder.setdefault(Path(game.location.game).parent, []).append(game)
        return [
            game
            for folder, games in by_folder.items()
            if await self._passes(partial(_try_writing_in, folder), games)
            for game in games
        ]

    async def _passes(self, trial: Callable[[], None], games: list[LiveGame]) -> bool:
        try:
            await asyncio.wrap_future(self._thread.submit(trial))
        except Exception as error:
            for game in games:
                game.note_trouble("write", error)
            return False
        return True


def _try_writing_in(folder: Path) -> None:
    with file_errors(folder), tempfile.TemporaryFile(dir=folder, prefix=".") as file:
        file.write(bytes(_TRIAL_BYTES))
