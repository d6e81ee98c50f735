"""The archive: every record and no secret, in one file that any MessagePack library can read."""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from domain.language import UserError
from replay.log import Log, Snapshot
from replay.records import Record
from server.files import file_error, file_errors, new_file
from server.stores.sqlite_file import GameFile
from server.wording import TEXT

ARCHIVE_VERSION = 1
MAX_RECORD_BYTES = 16_000_000
_MAGIC = b"\xafwargame-archive"  # That text, in MessagePack.
_INDEX_EVERY = 256


def is_archive(path: Path) -> bool:
    if not path.is_file():
        return False
    with file_errors(path), closing(GameFile(path)) as file:
        return file.first_bytes(len(_MAGIC)) == _MAGIC


def archive_bytes(log: Log) -> Iterator[bytes]:
    """The format's name, a header, then `[position, topic, state]` for each record of every branch."""
    from msgpack import packb  # noqa: PLC0415 - 3 ms, for archives only.

    last = log.last_position()
    yield _MAGIC + packb({"version": ARCHIVE_VERSION, "last": last})
    for record in log.read(1, last):
        yield packb(tuple(record))


def write_archive(log: Log, path: Path) -> None:
    with new_file(path) as partial, partial.open("wb") as file:
        file.writelines(archive_bytes(log))


class Archive:
    """Reads from the file as it goes, and remembers only where every few hundredth record starts."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._positions: list[int] = []
        self._offsets: list[int] = []
        self._last = 0
        items = self._items(len(_MAGIC))
        header = next(items, (0, None))[1]
        if not isinstance(header, dict) or not isinstance(header.get("version"), int):
            raise self._damaged()
        if header["version"] != ARCHIVE_VERSION:
            raise UserError(TEXT("stores.archive.later_version", path=path, version=header["version"]))
        for count, (offset, item) in enumerate(items):
            record = self._record(item)
            if record.position <= self._last:
                raise self._damaged()
            if count % _INDEX_EVERY == 0:
                self._positions.append(record.position)
                self._offsets.append(offset)
            self._last = record.position
        if self._last != header.get("last"):
            raise self._damaged()

    def last_position(self) -> int:
        return self._last

    def read(
        self, first: int, last: int, topics: Collection[str] = (), backward: bool = False
    ) -> Iterator[Record]:
        pages = range(max(bisect_right(self._positions, first) - 1, 0), bisect_right(self._positions, last))
        for page in reversed(pages) if backward else pages:
            records = [
                self._record(item) for _, item in islice(self._items(self._offsets[page]), _INDEX_EVERY)
            ]
            for record in reversed(records) if backward else records:
                if first <= record.position <= last and (not topics or record.topic in topics):
                    yield record

    def snapshot(self, position: int, cycle: int | None = None) -> Snapshot | None:
        return None

    def off_log(self, kind: str, key: str) -> bytes | None:
        return None

    def all_off_log(self, kind: str | None = None) -> dict[tuple[str, str], bytes]:
        return {}

    def close(self) -> None:
        """The file is open only while a page is read."""

    def _items(self, start: int) -> Iterator[tuple[int, Any]]:
        from msgpack import BufferFull, Unpacker, UnpackException  # noqa: PLC0415 - 3 ms, for archives only.

        try:
            with self._path.open("rb") as file:
                file.seek(start)
                unpacker = Unpacker(
                    file, max_buffer_size=MAX_RECORD_BYTES, max_array_len=3, max_map_len=16, read_size=65536
                )
                offset = start
                for item in unpacker:
                    yield offset, item
                    offset = start + unpacker.tell()
        except OSError as error:
            raise file_error(self._path, error) from None
        except BufferFull:
            limit = MAX_RECORD_BYTES // 1_000_000
            raise UserError(
                TEXT("stores.archive.damaged_record", path=self._path, last=self._last, limit=limit)
            ) from None
        except (UnpackException, ValueError, TypeError):
            raise self._damaged() from None

    def _record(self, item: Any) -> Record:
        if not isinstance(item, list) or list(map(type, item)) != [int, str, bytes]:
            raise self._damaged()
        return Record(*item)

    def _damaged(self) -> UserError:
        return UserError(TEXT("stores.archive.cut_short", path=self._path, last=self._last))
