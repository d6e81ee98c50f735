"""Connections to PostgreSQL, none of which waits long for a database that has gone silent."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import psycopg
from eventsourcing.persistence import IntegrityError, PersistenceError
from eventsourcing.postgres import PostgresDatastore
from psycopg.abc import PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row
from psycopg.sql import Identifier
from psycopg.types.composite import CompositeInfo, register_composite
from psycopg_pool import PoolTimeout

from domain.language import UserError
from replay.log import Clash
from server.stores import StoreError
from server.wording import TEXT

T = TypeVar("T")

TIMEOUT_SECONDS = 5
POOL_SIZE = 2
POOL_OVERFLOW = 8
# After a silence, calls fail at once for this long, so that those in a queue do not each wait in turn.
_FAIL_AT_ONCE_SECONDS = 1
_DEFAULTS = {
    "connect_timeout": TIMEOUT_SECONDS,
    "keepalives_idle": TIMEOUT_SECONDS,
    "keepalives_interval": 1,
    "keepalives_count": TIMEOUT_SECONDS,
}
# So that the database frees the locks of a server that has vanished. A pooler refuses these in the address.
_SESSION = f"""
SET lock_timeout = '{TIMEOUT_SECONDS - 1}s';
SET idle_in_transaction_session_timeout = '{TIMEOUT_SECONDS * 2}s';
SET tcp_keepalives_idle = {TIMEOUT_SECONDS};
SET tcp_keepalives_interval = 1;
SET tcp_keepalives_count = {TIMEOUT_SECONDS}
"""
_SCHEMA_OF_EVENTS = """
SELECT coalesce(
    (SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE pg_class.oid = to_regclass('stored_events')),
    current_schema()) AS name
"""


class ConnectionLost(StoreError):
    """As after a restart of the database: a new connection may work at once."""


def _silence() -> StoreError:
    return StoreError(TEXT("stores.postgres.silent", timeout_seconds=TIMEOUT_SECONDS))


def _failure(error: Exception) -> StoreError:
    """No message holds the address, which may hold a password."""
    cause = str(error).strip().partition("\n")[0]
    return StoreError(TEXT("stores.postgres.failed", cause=cause))


@contextmanager
def failures() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, psycopg.IntegrityError):
        raise Clash from None
    except (PersistenceError, psycopg.Error) as error:
        raise _failure(error) from error


class Connection(psycopg.Connection[DictRow]):
    """Keepalives miss a proxy or a database that is stuck, and libpq has no time-out for an answer."""

    went_silent = False

    def wait(self, gen: PQGen[T], *args: Any, **named: Any) -> T:
        return super().wait(self._until_silence(gen), *args, **named)

    def _until_silence(self, exchange: PQGen[T]) -> PQGen[T]:
        """psycopg resumes an exchange when its socket is ready, and ten times a second when it is not."""
        heard_at = time.monotonic()
        try:
            awaited = next(exchange)
            while True:
                if is_ready := (yield awaited):
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > TIMEOUT_SECONDS:
                    self.went_silent = True
                    self.pgconn.finish()
                    raise psycopg.OperationalError("no answer")
                awaited = exchange.send(is_ready)
        except StopIteration as done:
            result: T = done.value
            return result


def _parameters(url: str) -> dict[str, Any]:
    try:
        given = conninfo_to_dict(url)
    except psycopg.Error:
        raise UserError(TEXT("stores.postgres.bad_address")) from None
    # With the encoding of a SQL_ASCII database, psycopg would return text as bytes.
    return _DEFAULTS | given | {"client_encoding": "UTF8", "autocommit": True, "row_factory": dict_row}


def _set_up(connection: psycopg.Connection[Any]) -> None:
    connection.execute(_SESSION)


def connect(url: str) -> Connection:
    """One that is not the pool's."""
    connection = Connection.connect(**_parameters(url))
    _set_up(connection)
    return connection


class Datastore(PostgresDatastore):
    """The pool. Its tables are where the `search_path` finds them, or else in that path's first schema."""

    def __init__(self, url: str) -> None:
        with failures(), connect(url) as connection:
            schema = connection.execute(_SCHEMA_OF_EVENTS).fetchall()[0]["name"]
        if schema is None:
            raise UserError(TEXT("stores.postgres.no_schema"))
        super().__init__(
            *("",) * 5,
            connect_timeout=TIMEOUT_SECONDS,
            pool_size=POOL_SIZE,
            max_overflow=POOL_OVERFLOW,
            schema=schema,
            originator_id_type="text",
        )
        self.pool.kwargs, self.pool.connection_class = _parameters(url), Connection
        self.pool.reconnect_timeout = 1  # Its waits between tries double, and would outlast an outage.
        self._url = url
        self._is_down = False
        self._fails_until = 0.0

    def after_connect_func(self) -> Any:
        return _set_up

    def register_type_adapters(self) -> None:
        """As the library does, but with the schema's name quoted."""
        for name in self.db_type_names - self.psycopg_type_adapters.keys():
            with self.get_connection() as connection:
                if info := CompositeInfo.fetch(connection, Identifier(self.schema, name)):
                    register_composite(info, connection)
                    self.psycopg_python_types[name] = info.python_type
                    self.psycopg_type_adapters[name] = info

    @contextmanager
    def get_connection(self) -> Iterator[psycopg.Connection[DictRow]]:
        if self._is_down:
            self._check_that_it_is_back()
        connection = None
        try:
            with super().get_connection() as connection:
                yield connection
        except PersistenceError as error:
            if isinstance(error.__cause__, PoolTimeout):
                self._is_down = True
                raise _silence() from error
            if not (isinstance(connection, Connection) and connection.closed):
                raise
            self.pool.drain()  # The idle connections are as dead as that one.
            if connection.went_silent:
                raise self._note_silence() from error
            raise ConnectionLost(_failure(error).phrase) from error

    def _check_that_it_is_back(self) -> None:
        """The pool would wait out its time-out, and then hide the cause."""
        if time.monotonic() < self._fails_until:
            raise _silence()
        started = time.monotonic()
        try:
            connect(self._url).close()
        except psycopg.Error as error:
            was_slow = time.monotonic() - started > _FAIL_AT_ONCE_SECONDS
            raise (self._note_silence() if was_slow else _failure(error)) from error
        self._is_down = False

    def _note_silence(self) -> StoreError:
        self._is_down, self._fails_until = True, time.monotonic() + _FAIL_AT_ONCE_SECONDS
        return _silence()
