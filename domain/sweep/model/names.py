"""How the names of players, formations, units and terrain are compared."""

import re

from domain.text import fold

MAX_NAME = 80
RESERVED_SIGNS = '.,;:=#()[]"'
_JOINERS = re.compile(r"[ _'-]+")


def name_key(name: str) -> str:
    """Names with the same key are the same name: `Saint-Éloi 2` is `saint eloi 2`."""
    return _JOINERS.sub(" ", fold(name)).strip()


def is_typable(name: str) -> bool:
    """Whether an order can hold this name."""
    key = name_key(name)
    return 0 < len(key) <= MAX_NAME and name.isprintable() and not any(sign in key for sign in RESERVED_SIGNS)
