"""Reading a game's file with `sqlite3` alone: opening it through `eventsourcing` would write to it."""

import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from domain.language import UserError
from server.files import file_error
from server.stores import StoreError
from server.stores.sql_log import SqlLog

FORMAT_VERSION = 1
LOCK_TIMEOUT_SECONDS = 30


def address_of(path: Path, mode: str) -> str:
    return f"{path.resolve().as_uri()}?mode={mode}"


def not_a_game(path: Path) -> UserError:
    return UserError(f"{path}: not a game file", f"{path} : ce n'est pas un fichier de partie")


def store_error(path: Path, error: BaseException) -> StoreError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # SQLite quotes a damaged schema in its message, which Python then fails to decode.
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or isinstance(error, UnicodeDecodeError):
        return StoreError(
            f"{path}: the file is damaged or cut short; use a backup",
            f"{path} : le fichier est abîmé ou tronqué ; prenez une sauvegarde",
        )
    if code == sqlite3.SQLITE_FULL:
        return StoreError(
            f"{path}: the disk is full; nothing was stored, so free some space and try again",
            f"{path} : le disque est plein ; rien n'a été enregistré, libérez de la place et réessayez",
        )
    return StoreError(f"{path}: the store failed ({error})", f"{path} : le stockage a échoué ({error})")


class SqliteLog(SqlLog):
    record_columns = (
        "CAST(originator_version AS INTEGER), "
        "CAST(ifnull(topic, '') AS TEXT), CAST(ifnull(state, '') AS BLOB)"
    )

    def __init__(self, path: Path) -> None:
        self.path = path
        self._check_file()
        self._lock = threading.Lock()
        try:
            self._connection = sqlite3.connect(
                address_of(path, "ro"), uri=True, check_same_thread=False, timeout=LOCK_TIMEOUT_SECONDS
            )
        except sqlite3.Error as error:
            raise store_error(path, error) from None
        try:
            self.stream = self._only_stream()
        except UserError:
            self._connection.close()
            raise

    def query(self, sql: str, values: Sequence[object]) -> list[Any]:
        with self._lock:
            try:
                try:
                    return self._connection.execute(sql, values).fetchall()
                except sqlite3.OperationalError as error:
                    self._work_around(error)
                    return self._connection.execute(sql, values).fetchall()
            except (sqlite3.Error, UnicodeDecodeError) as error:
                raise store_error(self.path, error) from None

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _work_around(self, error: sqlite3.OperationalError) -> None:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_ROLLBACK":
            # A power cut left a journal that only a writer may roll back.
            with closing(sqlite3.connect(address_of(self.path, "rw"), uri=True)) as writer:
                writer.execute("PRAGMA user_version")
        elif "decode" in str(error):
            self._connection.text_factory = lambda text: text.decode(errors="replace")
        else:
            raise error

    def _check_file(self) -> None:
        """By size alone: closing any descriptor of a live SQLite file would drop this process's locks."""
        try:
            is_empty, is_file = self.path.stat().st_size == 0, self.path.is_file()
        except OSError as error:
            raise file_error(self.path, error) from None
        if not is_file:
            raise not_a_game(self.path)
        if is_empty:
            raise UserError(f"{self.path}: the file is empty", f"{self.path} : le fichier est vide")

    def _only_stream(self) -> str:
        try:
            self._connection.execute("PRAGMA trusted_schema = OFF")
            self._connection.execute("PRAGMA schema_version")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise not_a_game(self.path) from None
        # Tables only: in a stranger's file, a view of the same name could run for ever.
        tables = {row[0] for row in self.query("SELECT name FROM sqlite_master WHERE type = 'table'", ())}
        if not tables >= {"stored_events", "snapshots", "beside"}:
            raise not_a_game(self.path)
        if (version := self.query("PRAGMA user_version", ())[0][0]) > FORMAT_VERSION:
            raise UserError(
                f"{self.path}: written in format {version}, by a later release; upgrade to open it",
                f"{self.path} : écrit au format {version}, par une version plus récente ; mettez à jour",
            )
        stream = self.query("SELECT min(originator_id) FROM stored_events", ())[0][0]
        if not isinstance(stream, str):
            raise not_a_game(self.path)
        return stream
