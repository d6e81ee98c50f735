"""The host's token, which is the same after a restart."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_state_path

from domain.language import UserError
from server.access import as_token
from server.files import make_folder, new_file, read_bytes
from server.wording import TEXT

_KEY_BYTES = 32


def lasting_host_token(folder: Path) -> str:
    """One for each folder of games. Its key is the user's, so a folder that is passed on does not hold it."""
    path = user_state_path("wargame", appauthor=False) / "host-key"
    make_folder(path.parent)
    # If the key exists already, or cannot be written, reading it below gives the key or the error.
    with suppress(UserError), new_file(path) as partial:
        partial.write_bytes(os.urandom(_KEY_BYTES))
    key = read_bytes(path, _KEY_BYTES)
    if len(key) < _KEY_BYTES:
        raise UserError(TEXT("files.damaged_host_token", path=path))
    return as_token(sha256(key + os.fsencode(folder.resolve())).digest())
