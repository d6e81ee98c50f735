"""Whether a server is alive. Each holds a lock that the system frees when it dies, however it dies."""

import os
import sqlite3
import tempfile
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from server.stores import StoreError
from server.wording import TEXT

if TYPE_CHECKING:
    from server.stores.postgres_connections import Connection


class Presence(Protocol):
    """Safe to call from any thread. Every call blocks."""

    number: int

    def claim(self) -> None:
        """Take this server's lock, or take it again if it was lost."""

    def is_alive(self, number: int) -> bool: ...

    def release(self) -> None: ...


def presence_for(url: str | None) -> Presence:
    number = int.from_bytes(os.urandom(7))
    return _DatabasePresence(number, url) if url else _FilePresence(number)


class _FilePresence:
    """An empty SQLite file is a lock that works alike on every system."""

    def __init__(self, number: int) -> None:
        self.number = number
        self._guard = threading.Lock()
        self._held: sqlite3.Connection | None = None

    def claim(self) -> None:
        # Without its lock this server looks dead to others, which at worst pause a game.
        with self._guard, suppress(sqlite3.Error):
            if self._held is None:
                self._held = sqlite3.connect(_lock_file(self.number), check_same_thread=False)
                self._held.execute("PRAGMA journal_mode = OFF")
                self._held.execute("BEGIN EXCLUSIVE")

    def is_alive(self, number: int) -> bool:
        path = _lock_file(number)
        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=0)) as probe:
                probe.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        with suppress(OSError):
            path.unlink()
        return False

    def release(self) -> None:
        with self._guard:
            if self._held is not None:
                self._held.close()
                self._held = None
                _lock_file(self.number).unlink(missing_ok=True)


def _lock_file(number: int) -> Path:
    return Path(tempfile.gettempdir()) / f"wargame-{number}.lock"


class _DatabasePresence:
    """An advisory lock, on a connection of its own."""

    def __init__(self, number: int, url: str) -> None:
        self.number = number
        self._url = url
        self._guard = threading.Lock()
        self._connection: Connection | None = None

    def claim(self) -> None:
        # Asked each time: the database may have kept the lock of a lost connection for a while.
        self._ask("SELECT pg_try_advisory_lock(%s::bigint) AS is_taken", self.number)

    def is_alive(self, number: int) -> bool:
        return not self._ask("SELECT pg_try_advisory_xact_lock_shared(%s::bigint) AS is_taken", number)

    def release(self) -> None:
        with self._guard:
            self._drop()

    def _ask(self, sql: str, number: int) -> object:
        import psycopg  # noqa: PLC0415 - An optional extra.

        from server.stores.postgres_connections import connect  # noqa: PLC0415 - An optional extra.

        with self._guard:
            for _attempt in range(2 if self._connection else 1):
                try:
                    self._connection = self._connection or connect(self._url)
                    return self._connection.execute(sql.encode(), (number,)).fetchall()[0]["is_taken"]
                except psycopg.Error:
                    self._drop()
        raise StoreError(TEXT("stores.postgres.unreachable"))

    def _drop(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None
