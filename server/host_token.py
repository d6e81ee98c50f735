"""The host's token, which is the same after a restart."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_state_path

from domain.language import UserError
from server.access import as_token
from server.files import file_error, new_file, read_bytes
from server.wording import TEXT

_KEY_BYTES = 32


def lasting_host_token(folder: Path) -> str:
    """One for each folder of games. Its key is the user's, so a folder that is passed on does not hold it."""
    path = user_state_path("wargame", appauthor=False) / "host-key"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(path.parent, error) from None
    # It exists, or else the reading says why not.
    with suppress(UserError), new_file(path) as partial:
        partial.write_bytes(os.urandom(_KEY_BYTES))
    key = read_bytes(path, _KEY_BYTES)
    if len(key) < _KEY_BYTES:
        raise UserError(TEXT("files.damaged_host_token", path=path))
    return as_token(sha256(key + os.fsencode(folder.resolve())).digest())
