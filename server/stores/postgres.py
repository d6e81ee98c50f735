"""Games in PostgreSQL, shared by any number of server processes."""

import asyncio
import atexit
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import psycopg
from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, tuple_row

from domain.language import NotFound, UserError
from replay.log import Clash, Commit
from server.files import already_exists
from server.stores import StoreError
from server.stores.sql_log import FORGET_OFF_LOG, PUT_OFF_LOG, PUT_SNAPSHOT, SqlLog

CHANNEL = "wargame"
POOL_SIZE = 2
POOL_OVERFLOW = 8
TIMEOUT_SECONDS = 5
_SCHEMA_LOCK = 0x77617267

_SCHEMA = """
CREATE TABLE IF NOT EXISTS snapshots (
    game text, position bigint, cycle bigint, state bytea, PRIMARY KEY (game, position));
CREATE INDEX IF NOT EXISTS snapshots_by_cycle ON snapshots (game, cycle, position);
CREATE OR REPLACE FUNCTION keep_append_only() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        IF NEW.originator_version = 1 + coalesce(
            (SELECT max(originator_version) FROM stored_events WHERE originator_id = NEW.originator_id), 0
        ) THEN RETURN NEW; END IF;
    END IF;
    RAISE integrity_constraint_violation USING MESSAGE = 'append-only';
END $$;
CREATE OR REPLACE TRIGGER no_gap BEFORE INSERT ON stored_events
    FOR EACH ROW EXECUTE FUNCTION keep_append_only();
CREATE OR REPLACE TRIGGER no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON stored_events
    FOR EACH STATEMENT EXECUTE FUNCTION keep_append_only();
CREATE TABLE IF NOT EXISTS beside (
    game text, kind text, key text, value bytea, PRIMARY KEY (game, kind, key));
"""


def _for_postgres(sql: str) -> str:
    return sql.replace("?", "%s")


@contextmanager
def _failures() -> Iterator[None]:
    """No message holds the address, which may hold a password."""
    try:
        yield
    except (IntegrityError, psycopg.IntegrityError):
        raise Clash from None
    except (PersistenceError, psycopg.Error) as error:
        cause = str(error).strip().partition("\n")[0]
        raise StoreError(f"PostgreSQL failed: {cause}", f"PostgreSQL a échoué : {cause}") from error


class _Recorder(PostgresApplicationRecorder):
    def _insert_events(
        self, curs: psycopg.Cursor[DictRow], stored_events: Sequence[StoredEvent], **more: Any
    ) -> None:
        """The library calls this inside its transaction, which the side tables join."""
        _store_sides(curs, more["game"], more["commit"])
        curs.execute("SELECT pg_notify(%s, %s)", (CHANNEL, more["game"]))

    def _lock_table(self, curs: psycopg.Cursor[DictRow]) -> None:
        """Games are read by position, never by notification id, so they need not queue for one lock."""
        curs.execute(f"SET LOCAL lock_timeout = '{TIMEOUT_SECONDS}s'")


def _store_sides(cursor: psycopg.Cursor[DictRow], game: str, commit: Commit) -> None:
    if commit.snapshot:
        cursor.execute(_for_postgres(PUT_SNAPSHOT), (game, *commit.snapshot))
    for (kind, key), value in commit.off_log.items():
        cursor.execute(_for_postgres(PUT_OFF_LOG), (game, kind, key, value))


def _events_of(game: str, commit: Commit) -> list[StoredEvent]:
    return [StoredEvent(game, *record) for record in commit.records]


@cache
def _recorder(url: str) -> _Recorder:
    """One pool for each database, whatever the number of games."""
    try:
        settings = {"connect_timeout": TIMEOUT_SECONDS} | conninfo_to_dict(url)
    except psycopg.Error:
        raise UserError(
            "--store takes an address such as postgresql://user@host/database",
            "--store attend une adresse comme postgresql://utilisateur@machine/base",
        ) from None
    with _failures():
        # The pool would hide why a first connection fails behind a timeout.
        psycopg.connect(url, connect_timeout=TIMEOUT_SECONDS).close()
        datastore = PostgresDatastore(
            *("",) * 5,
            connect_timeout=TIMEOUT_SECONDS,
            idle_in_transaction_session_timeout=60,
            pool_size=POOL_SIZE,
            max_overflow=POOL_OVERFLOW,
            lock_timeout=TIMEOUT_SECONDS,
            originator_id_type="text",
        )
        datastore.pool.kwargs = settings | {"row_factory": psycopg.rows.dict_row}
        atexit.register(datastore.close)
        return _Recorder(datastore)


def _query(url: str, sql: str, values: Sequence[object]) -> list[Any]:
    datastore = _recorder(url).datastore

    def run() -> list[Any]:
        with (
            _failures(),
            datastore.get_connection() as connection,
            connection.cursor(row_factory=tuple_row) as cursor,
        ):
            cursor.execute(_for_postgres(sql), values, binary=True)
            return cursor.fetchall() if cursor.description else []

    try:
        return run()
    except StoreError:
        datastore.pool.check()  # After a restart, every idle connection is as dead as that one.
        return run()


def _has_schema(url: str) -> bool:
    return _query(url, "SELECT to_regclass('beside') IS NOT NULL", ())[0][0] is True


def game_names(url: str) -> list[str]:
    sql = "SELECT game FROM beside WHERE kind = 'secret' AND key = 'master_seed' ORDER BY game"
    return [row[0] for row in _query(url, sql, ())] if _has_schema(url) else []


def create(url: str, game: str, commits: Iterable[Commit]) -> None:
    recorder = _recorder(url)
    with _failures(), recorder.datastore.get_connection() as connection:
        connection.execute("SELECT pg_advisory_lock(%s)", (_SCHEMA_LOCK,))
        try:
            if not _has_schema(url):
                recorder.create_table()
                connection.execute(_SCHEMA)
        finally:
            connection.execute("SELECT pg_advisory_unlock(%s)", (_SCHEMA_LOCK,))
        recorder.datastore.register_type_adapters()
    try:
        with _failures(), recorder.datastore.transaction(commit=True) as cursor:
            for commit in commits:
                recorder._insert_stored_events(cursor, _events_of(game, commit))
                _store_sides(cursor, game, commit)
    except Clash:
        raise already_exists(game) from None


def _no_such_game(game: str) -> NotFound:
    en, fr = f'the database has no game "{game}"', f"la base ne contient pas de partie « {game} »"
    if "." in game:
        en += "; to open a file, give no --store and unset WARGAME_STORE"
        fr += " ; pour ouvrir un fichier, ne donnez ni --store ni WARGAME_STORE"
    return NotFound(en, fr)


class PostgresStore(SqlLog):
    def __init__(self, url: str, game: str) -> None:
        self._url = url
        self.stream = game

    @classmethod
    def open(cls, url: str, game: str) -> "PostgresStore":
        store = cls(url, game)
        if not (game.isprintable() and _has_schema(url) and store.last_position()):
            raise _no_such_game(game)
        with _failures():
            _recorder(url).datastore.register_type_adapters()
        return store

    def query(self, sql: str, values: Sequence[object]) -> list[Any]:
        return _query(self._url, sql, values)

    def append(self, commit: Commit) -> None:
        try:
            with _failures():
                _recorder(self._url).insert_events(
                    _events_of(self.stream, commit), game=self.stream, commit=commit
                )
        except Clash:
            # The library tries again after a lost connection, and may clash with its own first try.
            last = commit.records[-1]
            if list(self.read(last.position, last.position)) != [last]:
                raise

    def put_off_log(self, kind: str, key: str, value: bytes | None) -> None:
        if value is None:
            self.query(FORGET_OFF_LOG, (self.stream, kind, key))
        else:
            self.query(PUT_OFF_LOG, (self.stream, kind, key, value))
        self.query("SELECT pg_notify(?, ?)", (CHANNEL, self.stream))

    def close(self) -> None:
        """The pool outlives any one game."""


async def changed_games(url: str) -> AsyncIterator[str | None]:
    """The name of each game as it changes, for ever. None follows each connection: any may have changed."""
    while True:
        try:
            connecting = psycopg.AsyncConnection.connect(
                url, autocommit=True, connect_timeout=TIMEOUT_SECONDS
            )
            async with await connecting as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                yield None
                async for notice in connection.notifies():
                    yield notice.payload
        except psycopg.OperationalError:
            await asyncio.sleep(0.5)
