"""A copy of the game after each cycle."""

import os
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryFile

from domain.language import UserError
from replay.log import Log
from server.backup_files import files_in, new_backup
from server.files import file_errors
from server.stores import Location, open_log
from server.stores.copying import take_backup
from server.wording import TEXT

BACKUPS_KEPT = 20


class BackupFolder:
    """It is never created: a missing one is most often a stick that is not plugged in."""

    def __init__(self, path: Path) -> None:
        self.path = path
        whole = path.resolve()
        self._drive = next((up for up in (whole, *whole.parents) if os.path.ismount(up)), None)

    def check(self) -> None:
        # An unplugged stick may leave its mount point behind, as an empty folder of the laptop.
        if not os.path.isdir(self.path) or (self._drive and not os.path.ismount(self._drive)):  # noqa: PTH112
            raise UserError(TEXT("backups.no_folder", path=self.path))

    def check_writable(self) -> None:
        self.check()
        with file_errors(self.path):
            TemporaryFile(dir=self.path).close()


def back_up(location: Location, folder: Path, cycle: int, now: int) -> None:
    with new_backup(folder, location.name, now, f"cycle-{cycle:04}") as target:
        take_backup(location, target)
        _prune(folder, target)


def _prune(folder: Path, newest: Path) -> None:
    """By position in the log, as the clock may have been set back."""
    with closing(open_log(Location(str(newest)))) as log:
        earlier = sorted(
            (position, int(named["cycle"]), path)
            for path, named in files_in(folder)
            if path != newest and path.name == newest.name and named["cycle"]
            if (position := _position_within(log, path))
        )
    for *_, path in earlier[: 1 - BACKUPS_KEPT]:
        path.unlink(missing_ok=True)
        with suppress(OSError):
            path.parent.rmdir()


def _position_within(log: Log, path: Path) -> int | None:
    """None unless the log holds all that it does: it may be another game, or play undone by a restore."""
    with suppress(UserError), closing(open_log(Location(str(path)))) as copy:
        last = copy.last_position()
        if list(copy.read(last, last)) == list(log.read(last, last)):
            return last
    return None
