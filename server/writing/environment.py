"""What the referee takes from outside."""

from collections.abc import Callable
from typing import NamedTuple


class Environment(NamedTuple):
    now: Callable[[], int]
    """Milliseconds since 1970, UTC."""
    random_bytes: Callable[[int], bytes]
    sleep: Callable[[float], None] = lambda seconds: None
