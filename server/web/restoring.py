"""Serving a backup, in the place of the game that it was taken from or under another name."""

import asyncio
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from domain.language import Declined, Phrase, UserError
from replay.log import Commit
from server.backup_files import Backup, find_backups, new_backup
from server.files import make_folder, side_files_of
from server.game_names import check_new_name
from server.registry import find_presenter
from server.stores import Location, StoreError, check_name, open_store
from server.stores.copying import restore_backup, take_backup
from server.stores.sqlite import SqliteStore
from server.web.broadcast import RESTORED
from server.web.game_server import GameServer
from server.web.live_game import LiveGame
from server.wording import TEXT
from server.writing import resends
from server.writing.environment import Environment
from server.writing.referee import Referee
from server.writing.requests import ChangeClock

_ANSWERS = "restore answer"


class Restored(NamedTuple):
    """`kept` is where the files that it replaced are."""

    game: LiveGame
    kept: list[str]


async def backups_of(game_server: GameServer) -> tuple[list[Backup], list[Phrase]]:
    settings = game_server.settings
    served = [Path(game.location.game) for game in game_server.games.values() if not game.location.url]

    def find() -> tuple[list[Backup], list[Phrase]]:
        folders = {settings.folder, *(path.parent for path in served)}
        if not settings.backups:
            return find_backups(folders, ())
        loose = set(settings.backups.resolve().glob("[!.]*.db")) - {path.resolve() for path in served}
        return find_backups({*folders, settings.backups}, loose)

    return await asyncio.to_thread(find)


def served_from(game_server: GameServer, public_key: bytes, name: str) -> str:
    """A file may have been renamed since its game was created, and the cards hold the name that is served."""
    games = game_server.games.values()
    same = [game.name for game in games if game.referee.game.public_key == public_key]
    return name if name in same or not same else same[0]


async def restore(game_server: GameServer, backup: Backup, name: str, resend_key: str = "") -> Restored:
    (check_name if name in (backup.name, *game_server.games) else check_new_name)(name)
    environment = game_server.settings.environment
    await game_server.search()
    async with game_server.opening:
        old, location, kept = game_server.games.get(name), game_server.place_for(name), []
        if old:
            if resend_key and (earlier := await asyncio.to_thread(_recall, old, resend_key, backup)):
                return earlier
            _check_replaceable(old, backup)
            if await asyncio.to_thread(Path(old.location.game).parent.is_dir):
                location = old.location
            kept += await asyncio.to_thread(_rescue, old, Path(location.game), environment.now())
            del game_server.games[name]  # Its requests wait, until the opening is over.
            await old.close(RESTORED)
        try:
            kept += await asyncio.to_thread(_put_in_place, backup, location, environment, old)
        except UserError:
            if old:
                with suppress(UserError):
                    await game_server.admit(old.location)
            raise
        restored = Restored(await game_server.admit(location), [str(path) for path in kept])
        if resend_key:
            await asyncio.to_thread(_remember, restored, resend_key, backup)
        return restored


def _remember(restored: Restored, resend_key: str, backup: Backup) -> None:
    """In the restored game: sent again, the request must not undo the orders that came meanwhile."""
    store, slot = restored.game.store, resends.slot_for("\0restore", resend_key)
    store.put_off_log(_ANSWERS, slot[1], msgspec.msgpack.encode(restored.kept))
    store.put_off_log(*slot, resends.entry_for(backup.id, 1, backup.events))


def _recall(game: LiveGame, resend_key: str, backup: Backup) -> Restored | None:
    slot = resends.slot_for("\0restore", resend_key)
    with suppress(StoreError):  # The game being replaced may well be damaged.
        if resends.recall(game.store, slot, backup.id) and (kept := game.store.off_log(_ANSWERS, slot[1])):
            return Restored(game, msgspec.msgpack.decode(kept, type=list[str]))
    return None


def _check_replaceable(game: LiveGame, backup: Backup) -> None:
    if game.location.url:
        raise Declined(TEXT("backups.name_taken", name=game.name))
    if game.referee.game.public_key != backup.public_key:
        raise Declined(TEXT("backups.another_game", name=game.name))


def is_held_open_only(game: LiveGame) -> bool:
    """Whether its file was deleted or moved, so that the server's own connection is the only way to it."""
    try:
        game.store.check_place()
    except StoreError:
        if not isinstance(game.store, SqliteStore) or game.store.was_overwritten():
            raise
        return True
    return False


def _rescue(game: LiveGame, path: Path, now: int) -> list[Path]:
    try:
        if not is_held_open_only(game):
            return []
    except StoreError:
        return []  # Nothing is left of it.
    make_folder(path.parent)
    with new_backup(path.parent, game.name, now, "replaced") as target:
        take_backup(game.store, target)
        return [target]


def _put_in_place(
    backup: Backup, location: Location, environment: Environment, old: LiveGame | None
) -> list[Path]:
    path, kept = Path(location.game), []
    if not location.url:
        make_folder(path.parent)
    if not location.url and (path.exists() or side_files_of(path)):
        with new_backup(path.parent, location.name, environment.now(), "replaced") as aside:
            restore_backup(backup.path, location, aside)
            kept = [aside] if aside.exists() else []
    else:
        restore_backup(backup.path, location)
    with closing(open_store(location)) as store:
        if old:
            store.append(Commit([], off_log=old.cards.missing_from(store)))
        # Lost orders need time to be sent again.
        Referee(store, find_presenter, environment).submit(ChangeClock("pause", why="restart"))
    return kept
