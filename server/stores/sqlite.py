"""Writing a game's file, through the recorder of `eventsourcing`."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)

from domain.language import UserError
from replay.log import Clash, Commit
from server.files import new_file
from server.stores.archive import is_archive
from server.stores.sql_log import FORGET_OFF_LOG, PUT_OFF_LOG, PUT_SNAPSHOT
from server.stores.sqlite_reader import (
    FORMAT_VERSION,
    LOCK_TIMEOUT_SECONDS,
    SqliteLog,
    address_of,
    store_error,
)

STREAM = "game"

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


class _DurablePool(SQLiteConnectionPool):
    """The library's own connections leave `synchronous` to the build, and cache a single statement."""

    def _create_connection(self) -> SQLiteConnection:
        connection = sqlite3.connect(
            self.db_name,
            uri=True,
            check_same_thread=False,
            isolation_level=None,
            timeout=LOCK_TIMEOUT_SECONDS,
        )
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        _use_write_ahead_log(connection)
        return SQLiteConnection(connection, max_age=None)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Changing the mode does not wait for other connections, as other statements do."""
    give_up = time.monotonic() + LOCK_TIMEOUT_SECONDS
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


class _Recorder(SQLiteApplicationRecorder):
    def __init__(self, path: Path) -> None:
        datastore = SQLiteDatastore(address_of(path, "rw"), originator_id_type="text")
        datastore.pool = _DurablePool(db_name=address_of(path, "rw"), pool_size=1, max_overflow=0)
        super().__init__(datastore)

    def append(self, stream: str, commit: Commit) -> None:
        events = [StoredEvent(stream, *record) for record in commit.records]
        self.insert_events(events, stream=stream, commit=commit)

    def _insert_events(self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **more: Any) -> None:
        """The library calls this inside its transaction, which the side tables join."""
        # Its parent's way is one statement for all rows, without the notification ids that nothing reads.
        SQLiteAggregateRecorder._insert_events(self, c, stored_events)
        stream, commit = more["stream"], more["commit"]
        if commit.snapshot:
            c.execute(PUT_SNAPSHOT, (stream, *commit.snapshot))
        for (kind, key), value in commit.off_log.items():
            c.execute(PUT_OFF_LOG, (stream, kind, key, value))


@contextmanager
def _failures_of(path: Path) -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Clash from None
    except (PersistenceError, sqlite3.Error) as error:
        raise store_error(path, error.__cause__ or error) from error


def _leave_one_file(path: Path) -> None:
    """Fold the write-ahead log back in, so that the file can be copied or read from a locked stick."""
    # It fails if another process has the game open, and then the last to leave does it.
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(address_of(path, "rw"), uri=True, timeout=0)) as last,
    ):
        last.execute("PRAGMA synchronous = FULL")
        last.execute("PRAGMA wal_checkpoint(PASSIVE)")
        last.execute("PRAGMA journal_mode = DELETE")


def create(path: Path, commits: Iterable[Commit]) -> None:
    with new_file(path) as partial, _failures_of(path):
        recorder = _Recorder(partial)
        try:
            recorder.create_table_statements += _SCHEMA
            recorder.create_table()
            for commit in commits:
                recorder.append(STREAM, commit)
        finally:
            recorder.datastore.close()
        with closing(sqlite3.connect(address_of(partial, "rw"), uri=True)) as whole:
            whole.execute("PRAGMA journal_mode = DELETE")


class SqliteStore(SqliteLog):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._write_lock = threading.Lock()
        self._recorder: _Recorder | None = None

    @classmethod
    def open(cls, path: Path) -> "SqliteStore":
        if is_archive(path):
            raise UserError(
                f"{path}: an archive can be read and audited, not played",
                f"{path} : une archive se lit et se vérifie, mais ne se joue pas",
            )
        return cls(path)

    def append(self, commit: Commit) -> None:
        with self._writing() as recorder:
            recorder.append(self.stream, commit)

    def put_off_log(self, kind: str, key: str, value: bytes | None) -> None:
        with self._writing() as recorder, recorder.datastore.transaction(commit=True) as cursor:
            if value is None:
                cursor.execute(FORGET_OFF_LOG, (self.stream, kind, key))
            else:
                cursor.execute(PUT_OFF_LOG, (self.stream, kind, key, value))

    def close(self) -> None:
        super().close()
        with self._write_lock:
            was_written = self._recorder is not None
            self._drop_recorder()
        if was_written or Path(f"{self.path}-wal").exists():
            _leave_one_file(self.path)

    @contextmanager
    def _writing(self) -> Iterator[_Recorder]:
        """The file is opened for writing only now, so a command that is turned down leaves it untouched."""
        with self._write_lock:
            try:
                with _failures_of(self.path):
                    self._recorder = self._recorder or _Recorder(self.path)
                    yield self._recorder
            except UserError:
                self._drop_recorder()  # A failed commit can leave its transaction open.
                raise

    def _drop_recorder(self) -> None:
        if self._recorder is not None:
            self._recorder.datastore.close()
            self._recorder = None
