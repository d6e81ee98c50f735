"""A clock that stands still while the machine sleeps, on every system."""

import threading
import time

_LONGEST_GAP_NANOSECONDS = 30 * 10**9


class AwakeClock:
    """Milliseconds. The monotonic clock of Windows runs during sleep, so a long gap between two
    readings counts for nothing: read it every few seconds at least."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._read_at = time.monotonic_ns()
        self._awake = 0

    def __call__(self) -> int:
        with self._guard:
            now = time.monotonic_ns()
            if now - self._read_at <= _LONGEST_GAP_NANOSECONDS:
                self._awake += now - self._read_at
            self._read_at = now
            return self._awake // 1_000_000
