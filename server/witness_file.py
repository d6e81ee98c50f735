"""The file in which `wargame witness` keeps its seed, its seals and its tree heads: one JSON item a line."""

import os
from pathlib import Path

import msgspec

from domain.language import UserError
from replay.evidence import WITNESS_FILE_START, Identity, Item, read_evidence, whole_lines
from server.files import file_error, read_bytes
from server.wording import TEXT

MAX_FILE_BYTES = 200_000_000


class WitnessFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        content = read_bytes(path, MAX_FILE_BYTES) if path.exists() else b""
        whole = whole_lines(content)
        self.items = self._read(whole) if content else []
        self._size, self._size_on_disk = len(whole), len(content)

    def _read(self, content: bytes) -> list[Item]:
        if not content.startswith(WITNESS_FILE_START):
            raise UserError(TEXT("witness.not_its_file", path=str(self.path)))
        return read_evidence(str(self.path), content).items

    def belong_to(self, identity: Identity) -> None:
        if not self.items:
            self.keep(identity)
        elif self.items[0] != identity:
            raise UserError(TEXT("witness.another_games_file", path=str(self.path)))

    def keep(self, item: Item) -> None:
        line = msgspec.json.encode(item) + b"\n"
        try:
            with os.fdopen(os.open(self.path, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
                # Two that share a chain would erase each other's seals, and could answer two of one number.
                if file.seek(0, os.SEEK_END) != self._size_on_disk:
                    raise UserError(TEXT("witness.file_in_use", path=str(self.path)))
                file.seek(self._size)
                file.write(line)
                file.truncate()
                os.fsync(file.fileno())
        except OSError as error:
            raise file_error(self.path, error) from None
        self._size = self._size_on_disk = self._size + len(line)
