"""Downloading a backup; listing, uploading and restoring them."""

import asyncio
import filecmp
from functools import partial
from hashlib import file_digest
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from aiohttp import web
from msgspec import Struct

from domain.language import LazyPhrase, NotFound, UserError
from replay.limits import TooLarge
from server.backup_files import Backup, describe, files_in, new_backup, stamp_of
from server.files import file_error, make_folder
from server.stores import Location, StoredLog, check_name
from server.stores.copying import take_backup
from server.web.call import Call, GameCall
from server.web.game_server import GameServer
from server.web.restoring import backups_of, is_held_open_only, restore, served_from
from server.web.routes.lobby import GameKeys
from server.web.routing import GAME, Body, Routes, Word
from server.wording import TEXT
from server.writing import resends

ROUTES = Routes()


class Restore(Body, frozen=True):
    backup: Word
    name: Word = ""


class ListedBackup(Struct):
    """`name` is that under which it would be served; `served_events` is null unless its game is."""

    id: str
    name: str
    kind: str
    file: str
    title: str
    cycle: int
    events: int
    time: int
    served_events: int | None


class Backups(Struct):
    backups: list[ListedBackup]
    problems: list[str]
    replaces: bool


class RestoredGame(GameKeys):
    events: int
    kept: list[str]


@ROUTES.add(f"GET {GAME}/backup", "organizer", "application/octet-stream")
async def download_backup(call: GameCall) -> web.Response:
    """The file of `wargame backup`, with the game's secrets and cards."""
    game = call.game
    if await asyncio.to_thread(is_held_open_only, game):
        content = await asyncio.to_thread(_backup_bytes, game.store)
    else:
        content = await call.in_worker(partial(_backup_bytes, game.location))
    name = f"{game.name}-{stamp_of(game.referee.environment.now())}-cycle-{game.status.cycle:04}.db"
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return web.Response(
        body=content, content_type="application/octet-stream", headers={"Content-Disposition": disposition}
    )


@ROUTES.add("GET /api/backups", "host")
async def list_backups(call: Call) -> Backups:
    """The backups that the server finds, and why some files cannot be read."""
    game_server = call.game_server
    await game_server.search()
    found, problems = await backups_of(game_server)
    said = [problem.say(call.lang) for problem in (*game_server.unreadable.values(), *problems)]
    return Backups([_listed(game_server, backup) for backup in found], said, not game_server.settings.store)


@ROUTES.add("POST /api/backups", "host", status=201)
async def upload_backup(call: Call) -> ListedBackup:
    """Add the game file that is the body to the backups. Nothing is restored yet."""
    game_server, folder = call.game_server, call.game_server.settings.folder
    await asyncio.to_thread(make_folder, folder)
    try:
        with TemporaryDirectory(dir=folder, prefix=".upload-") as temporary:
            received = Path(temporary) / "backup.db"
            await _receive(call, received)
            backup = await asyncio.to_thread(_keep_upload_once, game_server, received, call.resend_key)
    except ConnectionError:
        raise
    except OSError as error:
        raise file_error(folder, error) from None
    return _listed(game_server, backup)


@ROUTES.add("POST /api/restores", "host", status=201)
async def restore_game(call: Call, body: Restore) -> RestoredGame:
    """Serve a backup. The file that it replaces is kept, and listed among the backups."""
    found, _ = await backups_of(call.game_server)
    backup = next((backup for backup in found if backup.id == body.backup), None)
    if backup is None:
        raise NotFound(TEXT("backups.gone"))
    name = body.name.strip() or served_from(call.game_server, backup.public_key, backup.name)
    game, kept = await restore(call.game_server, backup, name, call.resend_key)
    return RestoredGame(game.name, game.cards.organizer_token, backup.events, kept)


def _backup_bytes(source: Location | StoredLog) -> bytes:
    with TemporaryDirectory(prefix="wargame-") as folder:
        take_backup(source, target := Path(folder) / "backup.db")
        return target.read_bytes()


def _listed(game_server: GameServer, backup: Backup) -> ListedBackup:
    name = served_from(game_server, backup.public_key, backup.name)
    game = game_server.games.get(name)
    is_served = game is not None and game.referee.game.public_key == backup.public_key
    file = str(backup.path).encode(errors="replace").decode()
    served = game.status.position if game and is_served else None
    return ListedBackup(
        backup.id, name, backup.kind, file, backup.title, backup.cycle, backup.events, backup.time, served
    )


async def _receive(call: Call, path: Path) -> None:
    """To disk as it comes: a long game would not fit in a request held in memory."""
    limit = call.game_server.settings.limits.backup_bytes
    size = call.request.content_length or 0
    with path.open("wb") as file:
        while size <= limit and (chunk := await call.request.content.readany()):
            await asyncio.to_thread(file.write, chunk)
            size = file.tell()
    if size > limit:
        raise TooLarge(TEXT("backups.too_large", limit=limit / 1000000.0))


def _keep_upload_once(game_server: GameServer, received: Path, resend_key: str) -> Backup:
    """An upload belongs to no game yet, so its key is a file that holds its digest."""
    if not resend_key:
        return _keep_upload(game_server, received)
    key_file = game_server.settings.folder / ".upload-keys" / resends.slot_for("\0upload", resend_key)[1]
    with received.open("rb") as file:
        digest = file_digest(file, "sha256").digest()
    if key_file.exists() and key_file.read_bytes() != digest:
        raise resends.KeyReused
    backup = _keep_upload(game_server, received)
    make_folder(key_file.parent)
    key_file.write_bytes(digest)
    return backup


def _keep_upload(game_server: GameServer, received: Path) -> Backup:
    settings = game_server.settings
    try:
        name = describe(received).name
        check_name(name)
        with new_backup(settings.folder.resolve(), name, settings.environment.now(), "uploaded") as target:
            take_backup(Location(str(received)), target)
            # A file that is sent again is listed once.
            for earlier, named in files_in(target.parents[1]):
                if named["kind"] == "uploaded" and earlier != target and filecmp.cmp(earlier, target, False):
                    target.unlink()
                    return describe(earlier)
    except UserError as error:
        # The fault is the upload's, not the store's, and its temporary path means nothing to the host.
        said = error.phrase.say
        cause = LazyPhrase(lambda lang: said(lang).removeprefix(str(received)).lstrip(" :"))
        raise UserError(TEXT("backups.not_restorable", cause=cause)) from None
    return describe(target)
