"""Backups on disk: their folders, and what each holds."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import sha256
from itertools import count
from os import fsencode
from pathlib import Path
from typing import NamedTuple

from domain.language import Phrase, UserError
from replay.log import secret_of
from server.files import file_error, file_errors
from server.stores import Location, reading
from server.stores.sqlite_file import status_of

FOLDER_NAME = re.compile(r"(?P<game>.+)-\d{8}T\d{6}Z-(?P<kind>cycle|replaced|uploaded)(-(?P<cycle>\d+))?")


class Backup(NamedTuple):
    """`time` is that of its last command, and `name` that under which it would be served."""

    path: Path
    name: str
    kind: str
    title: str
    cycle: int
    events: int
    time: int
    public_key: bytes

    @property
    def id(self) -> str:
        return sha256(fsencode(self.path)).hexdigest()[:16]


def stamp_of(now: int) -> str:
    return datetime.fromtimestamp(now / 1000, UTC).strftime("%Y%m%dT%H%M%SZ")


@contextmanager
def new_backup(parent: Path, name: str, now: int, label: str) -> Iterator[Path]:
    """The path for a copy, in a folder of its own, so that it keeps the name that the cards' links hold."""
    folders = (parent / f"{name}-{stamp_of(now + 1000 * later)}-{label}" for later in count())
    with file_errors(parent):
        folder = next(folder for folder in folders if not folder.exists())
        folder.mkdir()
    try:
        yield folder / f"{name}.db"
    except OSError as error:
        raise file_error(parent, error) from None
    finally:
        with suppress(OSError):
            folder.rmdir()  # Only if no copy was made is it empty.


def files_in(parent: Path) -> Iterator[tuple[Path, re.Match[str]]]:
    """The copies that `new_backup` has named there."""
    for path in parent.glob("*/*.db"):
        if (named := FOLDER_NAME.fullmatch(path.parent.name)) and named["game"] == path.stem:
            yield path, named


def find_backups(folders: Iterable[Path], loose: Iterable[Path]) -> tuple[list[Backup], list[Phrase]]:
    """By game, the longest first; and why others cannot be read. `loose` are files with any name."""
    paths = {path for folder in folders for path, _ in files_in(folder.resolve())} | set(loose)
    found, problems = [], []
    for path in sorted(paths):
        try:
            found.append(describe(path))
        except UserError as error:
            problems.append(error.phrase)
    return sorted(found, key=lambda backup: (backup.name, -backup.events, -backup.time)), problems


def describe(path: Path) -> Backup:
    status = status_of(path)
    return _described(path, status and (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=1024)
def _described(path: Path, version: object) -> Backup:
    named = FOLDER_NAME.fullmatch(path.parent.name)
    with reading(Location(str(path))) as history:
        for secret in ("master_seed", "signing_key"):
            secret_of(history.log, secret)
        game = history.game
    name, kind = (path.stem, named["kind"]) if named else (game.name, "file")
    return Backup(path, name, kind, game.title, game.closed, game.position, game.time, game.public_key)
