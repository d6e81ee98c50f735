"""Backups, and moving a game from one store to another with its hashes unchanged."""

import os
from collections.abc import Iterator
from contextlib import closing, nullcontext
from itertools import islice
from pathlib import Path

from replay.log import Commit, secret_of
from server.files import new_file, replace_keeping
from server.stores import Location, StoredLog, create_store, open_log, open_store
from server.stores.sqlite_reader import SqliteLog
from server.writing.restores import MARK

_RECORDS_A_COMMIT = 5_000


def take_backup(source: Location | StoredLog, file: Path) -> int:
    """Every backup is made here. Return its number of events."""
    return copy_game(source, Location(str(file)))


def restore_backup(file: Path, target: Location, keep_as: Path | None = None) -> int:
    """Every restore is made here. With `keep_as`, a file at the target is moved there, not refused."""
    if keep_as is None:
        return copy_game(Location(str(file)), target)
    path = Path(target.game)
    staged = path.with_name(f".{path.name}.{os.urandom(4).hex()}.restored")
    try:
        events = copy_game(Location(str(file)), Location(str(staged)))
        replace_keeping(path, staged, keep_as)
    finally:
        staged.unlink(missing_ok=True)
    return events


def copy_game(source: Location | StoredLog, target: Location) -> int:
    """Copy a game, even in play, with its secrets and cards, as a backup. Return the number of events."""
    with closing(open_log(source)) if isinstance(source, Location) else nullcontext(source) as log:
        secret_of(log, "master_seed")
        if isinstance(log, SqliteLog) and not target.url:
            with new_file(Path(target.game)) as partial:
                log.copy_into(partial, shown_as=Path(target.game))
                _mark_as_a_backup(partial)
        else:
            create_store(target, _commits_of(log))
    with closing(open_log(target)) as copy:
        return copy.last_position()


def _mark_as_a_backup(file: Path) -> None:
    with closing(open_store(Location(str(file)))) as copy:
        copy.put_off_log(*MARK, _head_at(copy, copy.last_position()))


def _head_at(log: StoredLog, position: int) -> bytes:
    return next(log.read(position, position)).hash


def _commits_of(log: StoredLog) -> Iterator[Commit]:
    # The off-log data must match the records, so read it again if the log has grown meanwhile.
    last, off_log = 0, {}
    while last != (now := log.last_position()):
        last, off_log = now, log.all_off_log()
    records = log.read(1, last)
    while batch := list(islice(records, _RECORDS_A_COMMIT)):
        yield Commit(batch)
    yield Commit([], off_log={**off_log, MARK: _head_at(log, last)})
    while snapshot := log.snapshot(last):
        yield Commit([], snapshot)
        last = snapshot.position - 1
