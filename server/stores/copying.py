"""Backups, and moving a game from one store to another with its hashes unchanged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from replay.log import Commit, secret_of
from server.files import new_file
from server.stores import Location, StoredLog, create_store, open_log
from server.stores.sqlite_file import address_of
from server.stores.sqlite_reader import LOCK_TIMEOUT_SECONDS, SqliteLog, store_error

_RECORDS_A_COMMIT = 5_000


def copy_game(source: Location, target: Location) -> int:
    """Copy a game, even while it is played, with its secrets and cards. Return the number of events."""
    with closing(open_log(source)) as log:
        secret_of(log, "master_seed")
        if isinstance(log, SqliteLog) and not target.url:
            _vacuum_into(log.path, Path(target.game))
        else:
            create_store(target, _commits_of(log))
    with closing(open_log(target)) as copy:
        return copy.last_position()


def _vacuum_into(source: Path, target: Path) -> None:
    """Copying the file itself would leave out whatever is still in its write-ahead log."""
    with new_file(target) as partial:
        try:
            live = sqlite3.connect(address_of(source, "ro"), uri=True, timeout=LOCK_TIMEOUT_SECONDS)
            with closing(live):
                live.execute("VACUUM INTO ?", (str(partial.resolve()),))
        except sqlite3.Error as error:
            raise store_error(target, error) from None


def _commits_of(log: StoredLog) -> Iterator[Commit]:
    # What is kept beside the log must match the records, so read it between two looks at the same end.
    last, off_log = 0, {}
    while last != (now := log.last_position()):
        last, off_log = now, log.all_off_log()
    records = log.read(1, last)
    while batch := list(islice(records, _RECORDS_A_COMMIT)):
        yield Commit(batch)
    yield Commit([], off_log=off_log)
    while snapshot := log.snapshot(last):
        yield Commit([], snapshot)
        last = snapshot.position - 1
