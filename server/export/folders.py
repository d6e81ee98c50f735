"""Writing a folder whole, or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from server.files import already_exists, file_error


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yield an empty folder to fill, whose content ends up in `path`: a new folder, or an empty one."""
    try:
        exists = os.path.lexists(path)
        if exists and not _holds_only(path):
            raise already_exists(path)
        partial = (path if exists else path.parent) / f".export.{os.urandom(4).hex()}.partial"
        partial.mkdir()
        try:
            yield partial
            if not exists:
                path.mkdir()  # Unlike a rename, this fails if something took the name meanwhile.
            if not _holds_only(path, partial.name):
                raise already_exists(path)
            for item in list(partial.iterdir()):
                item.rename(path / item.name)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    except FileExistsError:
        raise already_exists(path) from None
    except OSError as error:
        raise file_error(path, error) from None


def _holds_only(folder: Path, name: str = "") -> bool:
    return folder.is_dir() and all(item.name == name for item in folder.iterdir())
