"""How much one card may add to a game's store in a day. The count is stored with each of its writes."""

import msgspec

from domain.language import UserError
from replay.log import Commit, Log, OffLogKey
from server.access import Card
from server.wording import TEXT

MEGABYTES_A_DAY = {"player": 50, "desk": 500, "organizer": 500}
_BYTES_A_ROW = 100  # What a table and its index add to a value.
_DAY = 24 * 3_600_000
_KIND = "written"


class QuotaSpent(UserError):
    seconds_left = 0


def checked_bytes_written(log: Log, card: Card, now: int) -> int:
    """What the card has written today, unless that is all it may. One write can go past the quota."""
    stored = log.off_log(_KIND, card.id)
    day, written = msgspec.msgpack.decode(stored, type=tuple[int, int]) if stored else (0, 0)
    if day != now // _DAY:
        return 0
    most = MEGABYTES_A_DAY[card.role]
    if written >= most * 1_000_000:
        refusal = QuotaSpent(TEXT("writing.quota_spent", most=most))
        refusal.seconds_left = -((now % _DAY - _DAY) // 1000)
        raise refusal
    return written


def count_after(commit: Commit, card: Card, written: int, now: int) -> dict[OffLogKey, bytes]:
    rows = [*(record.state for record in commit.records), *commit.off_log.values(), *commit.claims.values()]
    if commit.snapshot:
        rows.append(commit.snapshot.state)
    written += sum(map(len, rows)) + _BYTES_A_ROW * len(rows)
    return {(_KIND, card.id): msgspec.msgpack.encode((now // _DAY, written))}
