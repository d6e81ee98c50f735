"""Reading and writing users' files, with errors that they can act on."""

import errno
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from domain.language import LANGUAGE, Phrase, UserError
from server.wording import TEXT

WARN: ContextVar[Callable[[Phrase], None]] = ContextVar(
    "warn", default=lambda phrase: warnings.warn(phrase.en, stacklevel=2)
)
"""How the user is told of a doubt about a file that opens all the same."""
SIDE_FILES = ("-wal", "-shm", "-journal")
"""The endings of the files that SQLite keeps beside a database."""


def file_error(path: object, error: OSError) -> UserError:
    """The commonest causes are in the catalogue; any other is given in the system's words."""
    key = f"files.errno.{errno.errorcode.get(error.errno or 0)}"
    cause = TEXT(key) if key in TEXT else (error.strerror or str(error)).lower()
    return UserError(LANGUAGE("language.labelled", label=path, text=cause))


@contextmanager
def file_errors(path: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise file_error(path, error) from None


def read_bytes(path: Path, limit: int) -> bytes:
    """A file, or standard input for `-`. No more than the limit is ever read."""
    try:
        if str(path) == "-":
            content = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                content = file.read(limit + 1)
    except OSError as error:
        raise file_error(path, error) from None
    except ValueError:
        raise UserError(TEXT("files.bad_name", path=str(path))) from None
    if len(content) > limit:
        raise UserError(TEXT("files.too_large", path=path, limit=limit))
    return content


def already_exists(path: object) -> UserError:
    return UserError(TEXT("files.exists", path=path))


def make_folder(folder: Path) -> None:
    with file_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)


def side_files_of(path: Path) -> list[Path]:
    return [side for ending in SIDE_FILES if os.path.lexists(side := Path(f"{path}{ending}"))]


def leftover_log(path: Path) -> UserError:
    names = ", ".join(side.name for side in side_files_of(path.resolve()))
    return UserError(TEXT("files.stray_log", path=path, names=names))


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Yield an empty private file to fill, which becomes `path` only once it is whole and on disk."""
    if os.path.lexists(path):
        raise already_exists(path)
    # The `-shm` file is only an index of the log, which SQLite makes anew.
    if any(not side.name.endswith("-shm") for side in side_files_of(path)):
        raise leftover_log(path)
    partial = path.parent / f".{path.name}.{os.urandom(4).hex()}.partial"
    try:
        partial.touch(0o600, exist_ok=False)
        yield partial
        _sync(partial, os.O_RDWR)
        _publish(partial, path)
        if os.name == "posix":
            _sync(path.parent, os.O_RDONLY)
    except FileExistsError:
        raise already_exists(path) from None
    except OSError as error:
        raise file_error(path, error) from None
    finally:
        for suffix in ("", *SIDE_FILES):
            with suppress(OSError):
                Path(f"{partial}{suffix}").unlink()


def replace_keeping(path: Path, successor: Path, kept: Path) -> None:
    """Give `successor` the name `path`. What bore it becomes `kept`, with its side files. All or nothing."""
    moves = [(Path(f"{path}{ending}"), Path(f"{kept}{ending}")) for ending in ("", *SIDE_FILES)]
    with file_errors(path), ExitStack() as undoing:
        for source, target in (*moves, (successor, path)):
            if os.path.lexists(source):
                source.rename(target)
                undoing.callback(target.rename, source)
        if os.name == "posix":
            _sync(kept.parent, os.O_RDONLY)
            _sync(path.parent, os.O_RDONLY)
        undoing.pop_all()


def _publish(partial: Path, path: Path) -> None:
    try:
        os.link(partial, path)  # Unlike a rename, this fails if another process took the name meanwhile.
    except FileExistsError:
        raise
    except OSError:
        partial.rename(path)  # Memory sticks have no hard links.


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
