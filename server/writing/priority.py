"""Priority among processes: a writer that keeps losing the race asks the others to wait for a moment.

Safety does not rest on it: the store refuses any position but the next. It lapses, in case its holder dies.
"""

import msgspec

from replay.log import Commit, Log, OffLogKey, WritableLog
from server.writing.environment import Environment

_SLOT: OffLogKey = ("priority", "")
_SHORTEST_MS, _LONGEST_MS, _POLL_MS = 3_000, 60_000, 5


def claim(log: WritableLog, environment: Environment, last_attempt_ms: int) -> bytes:
    """Return the claim, by which its holder knows it."""
    until = environment.now() + min(max(3 * last_attempt_ms, _SHORTEST_MS), _LONGEST_MS)
    claimed = msgspec.msgpack.encode((until, environment.random_bytes(8)))
    log.append(Commit([], off_log={_SLOT: claimed}))
    return claimed


def release(log: WritableLog, own_claim: bytes) -> None:
    if log.off_log(*_SLOT) == own_claim:
        log.append(Commit([], off_log={_SLOT: b""}))


def wait_for_others(log: Log, environment: Environment, own_claim: bytes) -> None:
    for _ in range(_LONGEST_MS // _POLL_MS):
        claimed = log.off_log(*_SLOT)
        if not claimed or claimed == own_claim:
            return
        until, _holder = msgspec.msgpack.decode(claimed, type=tuple[int, bytes])
        if not 0 < until - environment.now() <= _LONGEST_MS:
            return
        environment.sleep(_POLL_MS / 1000)
