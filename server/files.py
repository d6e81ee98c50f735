"""Reading and writing users' files, with errors that they can act on."""

import errno
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from domain.language import Phrase, UserError

WARN: ContextVar[Callable[[Phrase], None]] = ContextVar(
    "warn", default=lambda phrase: warnings.warn(phrase.en, stacklevel=2)
)
"""How the user is told of a doubt about a file that opens all the same."""
SIDE_FILES = ("-wal", "-shm", "-journal")
"""The endings of the files that SQLite keeps beside a database."""

_FRENCH = {
    errno.ENOENT: "fichier ou dossier introuvable",
    errno.EACCES: "accès refusé",
    errno.EISDIR: "c'est un dossier",
    errno.ENOTDIR: "ce n'est pas un dossier",
    errno.ENOSPC: "le disque est plein",
    errno.EROFS: "le disque est en lecture seule",
}


def file_error(path: object, error: OSError) -> UserError:
    cause = (error.strerror or str(error)).lower()
    return UserError(f"{path}: {cause}", f"{path} : {_FRENCH.get(error.errno or 0, cause)}")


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
        raise UserError(
            f"{str(path)!r} is not a file name", f"{str(path)!r} n'est pas un nom de fichier"
        ) from None
    if len(content) > limit:
        raise UserError(
            f"{path}: larger than the limit of {limit} bytes", f"{path} : dépasse la limite de {limit} octets"
        )
    return content


def already_exists(path: object) -> UserError:
    return UserError(
        f"{path}: already exists, and is never overwritten; choose another name",
        f"{path} : existe déjà et ne sera pas écrasé ; choisissez un autre nom",
    )


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(folder, error) from None


def side_files_of(path: Path) -> list[Path]:
    return [side for ending in SIDE_FILES if os.path.lexists(side := Path(f"{path}{ending}"))]


def leftover_log(path: Path) -> UserError:
    names = ", ".join(side.name for side in side_files_of(path.resolve()))
    return UserError(
        f"{path}: a log left by another file of this name would damage it; stop any server that uses it, "
        f"move {names} to another folder (the last orders may be there), and try again",
        f"{path} : un journal laissé par un autre fichier de ce nom l'abîmerait ; arrêtez tout serveur qui "
        f"l'utilise, déplacez {names} dans un autre dossier (les derniers ordres y sont peut-être), "
        "et réessayez",
    )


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
    try:
        with ExitStack() as undoing:
            for source, target in (*moves, (successor, path)):
                if os.path.lexists(source):
                    source.rename(target)
                    undoing.callback(target.rename, source)
            if os.name == "posix":
                _sync(kept.parent, os.O_RDONLY)
                _sync(path.parent, os.O_RDONLY)
            undoing.pop_all()
    except OSError as error:
        raise file_error(path, error) from None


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
