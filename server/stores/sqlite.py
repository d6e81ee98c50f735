"""Writing a game's file, through the recorder of `eventsourcing`."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import cast

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteCursor,
    SQLiteDatastore,
)
from msgspec import Struct

from domain.language import UserError
from replay.log import Clash, Commit
from server.files import new_file
from server.stores import StoreError
from server.stores.archive import is_archive
from server.stores.sql_log import (
    off_log_statement,
    side_statements,
)
from server.stores.sqlite_file import address_of, identity_of
from server.stores.sqlite_reader import FORMAT_VERSION, LOCK_TIMEOUT_SECONDS, SqliteLog, store_error
from server.wording import TEXT
from server.writing.restores import MARK

STREAM = "game"
FOLD_EVERY_SECONDS = 0.1
"""A commit is folded into the file at once, but those of a burst share a fold: it costs two more syncs."""
_WAIT_FOR_READERS_MS = 2_000
_WAIT_WHEN_KNOWN_LOCKED_SECONDS = 0.05

_SCHEMA = (
    "CREATE TABLE snapshots "
    "(game TEXT, position INTEGER, cycle INTEGER, state BLOB, PRIMARY KEY (game, position))",
    "CREATE INDEX snapshots_by_cycle ON snapshots (game, cycle, position)",
    "CREATE TABLE beside (game TEXT, kind TEXT, key TEXT, value BLOB, PRIMARY KEY (game, kind, key))",
    "CREATE TRIGGER no_update BEFORE UPDATE ON stored_events BEGIN SELECT RAISE(ABORT, 'append-only'); END",
    "CREATE TRIGGER no_delete BEFORE DELETE ON stored_events BEGIN SELECT RAISE(ABORT, 'append-only'); END",
    # This one also stops INSERT OR REPLACE, which the two above do not.
    """CREATE TRIGGER no_gap BEFORE INSERT ON stored_events
    WHEN NEW.originator_version IS NOT 1 + ifnull(
        (SELECT max(originator_version) FROM stored_events WHERE originator_id = NEW.originator_id), 0)
    BEGIN SELECT RAISE(ABORT, 'append-only: not the next event'); END""",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class _Row(Struct, gc=False):
    """The fields of a `StoredEvent`, which as a frozen dataclass is several times slower to build."""

    originator_id: str
    originator_version: int
    topic: str
    state: bytes


class _Datastore(SQLiteDatastore):
    """One durable connection, on which a transaction joins the one that is already open.

    The library's own connections leave `synchronous` to the build, and cache a single statement.
    """

    def __init__(self, path: Path, lock_seconds: float = LOCK_TIMEOUT_SECONDS) -> None:
        address = address_of(path, "rw")
        super().__init__(address, originator_id_type="text")
        self.connection = sqlite3.connect(
            address, uri=True, check_same_thread=False, isolation_level=None, timeout=lock_seconds
        )
        self.connection.execute("PRAGMA synchronous = FULL")
        self.connection.execute("PRAGMA fullfsync = ON")
        self._wrapped = SQLiteConnection(self.connection, max_age=None)
        # Its `insert_events` is one statement for all rows, with no notification ids: nothing reads those.
        self._recorder = SQLiteAggregateRecorder(self)

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[SQLiteCursor]:
        if self.connection.in_transaction:
            yield self._wrapped.cursor()
        else:
            with self._wrapped.transaction(commit=commit) as cursor:
                yield cursor

    def append(self, stream: str, commit: Commit) -> None:
        with self.transaction(commit=True) as cursor:
            rows = [_Row(stream, position, topic, state) for position, topic, state in commit.records]
            self._recorder.insert_events(cast("list[StoredEvent]", rows))
            for sql, values in side_statements(stream, commit):
                cursor.execute(sql, values)


def _use_write_ahead_log(connection: sqlite3.Connection, seconds: float) -> None:
    """Changing the mode does not wait for other connections, as other statements do."""
    give_up = time.monotonic() + seconds
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA schema_version")  # Joins the log, so that nobody leaves the mode now.
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.005)
        else:
            return


@contextmanager
def _failures_of(path: Path) -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Clash from None
    except (PersistenceError, sqlite3.Error) as error:
        raise store_error(path, error.__cause__ or error) from error


def _is_busy(error: BaseException) -> bool:
    while error.__cause__:
        error = error.__cause__
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def create(path: Path, commits: Iterable[Commit]) -> None:
    with new_file(path) as partial, _failures_of(path):
        datastore = _Datastore(partial)
        with closing(datastore.connection), datastore.transaction(commit=True):
            tables = SQLiteApplicationRecorder(datastore)
            tables.create_table_statements += _SCHEMA
            tables.create_table()
            for commit in commits:
                datastore.append(STREAM, commit)


class SqliteStore(SqliteLog):
    lock_seconds: float = LOCK_TIMEOUT_SECONDS
    """How long a write waits for another program's."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._write_lock = threading.RLock()
        self._datastore: _Datastore | None = None
        self._log_identity: tuple[int, int] | None = None
        self._was_written = self._is_locked = False
        self._folded_at = 0.0
        self._next_fold: threading.Timer | None = None
        self._stamp, self._ends = self.file.stamp(), self.file.ends_without_log()

    @classmethod
    def open(cls, path: Path) -> "SqliteStore":
        if is_archive(path):
            raise UserError(TEXT("stores.sqlite.is_an_archive", path=path))
        return cls(path)

    def append(self, commit: Commit) -> None:
        with self._writing() as datastore:
            datastore.append(self.stream, commit)

    def off_log(self, kind: str, key: str) -> bytes | None:
        if (kind, key) == MARK and self.warning and not self._was_written:
            # A file that came without its log may lack receipts, as a backup does.
            last = self.last_position()
            return next(self.read(last, last)).hash
        return super().off_log(kind, key)

    def put_off_log(self, kind: str, key: str, value: bytes | None) -> None:
        with self._writing() as datastore, datastore.transaction(commit=True) as cursor:
            cursor.execute(*off_log_statement(self.stream, kind, key, value))

    def check_place(self) -> None:
        with self._write_lock:
            has_lost_its_log = self._log_identity and identity_of(self.file.log) != self._log_identity
            if self.was_overwritten():
                raise StoreError(TEXT("stores.sqlite.overwritten", path=self.path))
            if not self.file.is_in_place() or has_lost_its_log:
                raise StoreError(TEXT("stores.sqlite.moved", path=self.path))

    def was_overwritten(self) -> bool:
        """Whether another file was copied over this one, which SQLite would not notice."""
        file = self.file
        with self._write_lock:
            if (stamp := file.stamp()) == self._stamp:
                return False
            if not file.is_database() or (self._log_identity and not file.expects_a_log()):
                return True
            if not file.is_in_place():
                return False
            known, ends = self._ends, file.ends_without_log()
            if file.has_a_log_it_never_wrote() or (known and ends and not ends.continues(known)):
                return True
            self._stamp, self._ends = stamp, ends or known
            return False

    @contextmanager
    def _writing(self) -> Iterator[_Datastore]:
        """The file is opened for writing only now, so a command that is turned down leaves it untouched."""
        with self._write_lock:
            self.check_place()
            try:
                with _failures_of(self.path):
                    yield self._datastore or self._open_datastore()
            except UserError as error:
                self._drop_datastore()  # A failed commit can leave its transaction open.
                self._is_locked = _is_busy(error)
                raise
            if self._is_locked and self._datastore:
                self._datastore.connection.execute(f"PRAGMA busy_timeout = {self.lock_seconds * 1000:.0f}")
                self._is_locked = False
            self.check_place()
            if not self._next_fold and time.monotonic() - self._folded_at >= FOLD_EVERY_SECONDS:
                self._fold()
            else:
                self._fold_later()

    def _open_datastore(self) -> _Datastore:
        # Writes in a queue must not each wait for a lock that the first has waited for in vain.
        seconds = _WAIT_WHEN_KNOWN_LOCKED_SECONDS if self._is_locked else self.lock_seconds
        self._datastore, self._was_written = _Datastore(self.file.path, seconds), True
        _use_write_ahead_log(self._datastore.connection, seconds)
        self._log_identity = identity_of(self.file.log)
        return self._datastore

    def _drop_datastore(self) -> None:
        if self._datastore is not None:
            self._datastore.connection.close()
            self._datastore = self._log_identity = None

    def _fold(self) -> None:
        """Copy the log into the file, so that the file alone holds the game. The log is already durable."""
        with self._write_lock:
            if self._next_fold:
                self._next_fold.cancel()
                self._next_fold = None
            if self._datastore is None or self.was_overwritten():
                return
            with suppress(sqlite3.Error):
                checkpoint = self._datastore.connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                is_busy, pages, folded = checkpoint.fetchall()[0]
                if is_busy or folded < pages:  # A reader still needs the file as it was.
                    self._fold_later()
            self.was_overwritten()  # Notes how far the file goes.
            self._folded_at = time.monotonic()

    def _fold_later(self) -> None:
        if self._next_fold is None:
            self._next_fold = threading.Timer(FOLD_EVERY_SECONDS, self._fold)
            self._next_fold.daemon = True
            self._next_fold.start()

    def _disconnect(self) -> None:
        """Leave one whole file, which can be copied, or read from a locked stick."""
        with self._write_lock:
            is_ours = not self.was_overwritten()
            needs_tidying = is_ours and (self._was_written or self.file.log.exists())
            if needs_tidying:
                self._empty_log()
            # Before the reader: a writer that is the last to close folds the log into whatever is there.
            self._drop_datastore()
            with self._lock:
                self._connection.close()
            if needs_tidying and self.file.is_in_place():
                self._remove_log(mark_closed=self._was_written or not self.warning)

    def _empty_log(self) -> None:
        with suppress(sqlite3.Error):
            if self._datastore is None and self.file.is_in_place():
                self._datastore = _Datastore(self.file.path)
            if self._datastore:
                self._datastore.connection.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_READERS_MS}")
                self._datastore.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
