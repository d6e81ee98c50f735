"""Where games are kept: an SQLite file, a PostgreSQL database, or an archive."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Protocol

from domain.language import Phrase, UserError
from replay.history import UNFOLDABLE, RecordedHistory, impossible
from replay.log import Commit, Log, WritableLog
from replay.log import StoreError as StoreError
from server.registry import find_presenter
from server.stores import archive, sqlite_reader
from server.wording import TEXT
from server.writing.environment import Environment

MAX_NAME_CHARACTERS = 60
_TRIAL_BYTES = 32_768
REAL_ENVIRONMENT = Environment(
    now=lambda: time.time_ns() // 1_000_000, random_bytes=os.urandom, sleep=time.sleep
)


class Location(NamedTuple):
    """A file's path; or, with a PostgreSQL `url`, a name."""

    game: str
    url: str | None = None

    @property
    def name(self) -> str:
        return self.game if self.url else Path(self.game).stem


class StoredLog(Log, Protocol):
    def close(self) -> None: ...


class Store(StoredLog, WritableLog, Protocol):
    """Safe to call from any thread. Every call blocks."""

    warning: Phrase | None
    """A doubt about what was opened."""

    def put_off_log(self, kind: str, key: str, value: bytes | None) -> None:
        """Keep something out of the log, or with None, forget it."""

    def check_place(self) -> None:
        """Raise a `StoreError` if what is written would not be found under the game's name."""


def open_log(location: Location) -> StoredLog:
    """For reading only: nothing is created or changed."""
    if location.url:
        return open_store(location)

    path = Path(location.game)
    return archive.Archive(path) if archive.is_archive(path) else sqlite_reader.SqliteLog(path)


def open_store(location: Location, lock_seconds: float | None = None) -> Store:
    if location.url:
        require_postgres()
        from server.stores.postgres import PostgresStore  # noqa: PLC0415 - An optional extra.

        return PostgresStore.open(location.url, location.game)
    from server.stores.sqlite import SqliteStore  # noqa: PLC0415 - 33 ms that readers do not spend.

    store = SqliteStore.open(Path(location.game))
    store.lock_seconds = lock_seconds or store.lock_seconds
    return store


def create_store(location: Location, commits: Iterable[Commit]) -> None:
    """Store a whole new game, or nothing. It never overwrites."""
    check_name(location.name)
    if location.url:
        require_postgres()
        from server.stores import postgres  # noqa: PLC0415 - An optional extra.

        postgres.create(location.url, location.game, commits)
    else:
        from server.stores import sqlite  # noqa: PLC0415 - 33 ms that readers do not spend.

        sqlite.create(Path(location.game), commits)


def try_writing(store: Store) -> None:
    """Store about as much as a transmission does, and take it away again."""
    store.put_off_log("trial", "", bytes(_TRIAL_BYTES))
    store.put_off_log("trial", "", None)


def require_postgres() -> None:

    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise UserError(TEXT("stores.postgres.needs_extra"))


def check_name(name: str) -> None:
    """A name goes in addresses, file names and signed statements."""
    if (
        not 0 < len(name) <= MAX_NAME_CHARACTERS
        or not name.isprintable()
        or set(name) & set("/\\")
        or name[0] in ".-"
    ):
        raise UserError(TEXT("stores.bad_name", name=name, most=MAX_NAME_CHARACTERS))


@contextmanager
def reading(location: Location) -> Iterator[RecordedHistory]:
    with closing(open_log(location)) as log:
        try:
            yield RecordedHistory(log, find_presenter)
        except UNFOLDABLE as error:
            from replay.audit import audit  # noqa: PLC0415 - 24 ms, for damaged games only.

            # A forged record may have valid hashes. Only the audit tells that from a fault in the program.
            if (verdict := audit(log, find_presenter)).tampering:
                raise impossible(verdict.findings[0].position) from error
            raise
