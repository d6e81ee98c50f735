"""A copy of the game after each cycle."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from server.files import file_error
from server.stores import Location
from server.stores.copying import copy_game

BACKUPS_KEPT = 20


def back_up(location: Location, folder: Path, cycle: int, now: int) -> None:
    """Each copy has a folder of its own, so that it keeps the name that the cards' links hold."""
    name = location.name
    stamp = datetime.fromtimestamp(now / 1000, UTC).strftime("%Y%m%dT%H%M%SZ")
    target = folder / f"{name}-{stamp}-cycle-{cycle:04}"
    is_backup = re.compile(rf"{re.escape(name)}-\d{{8}}T\d{{6}}Z-cycle-\d+").fullmatch
    try:
        target.mkdir(parents=True, exist_ok=True)
        copy_game(location, Location(str(target / f"{name}.db")))
        older = sorted(path for path in folder.iterdir() if is_backup(path.name) and path != target)
        for path in older[: 1 - BACKUPS_KEPT]:
            (path / f"{name}.db").unlink(missing_ok=True)
            with suppress(OSError):
                path.rmdir()
    except OSError as error:
        raise file_error(folder, error) from None
    finally:
        with suppress(OSError):
            target.rmdir()  # Only if the copy failed is it empty.
