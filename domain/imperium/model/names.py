"""How the names of pieces, owners and bodies are compared."""

import re

from domain.text import fold

_WORD = re.compile(r"[^\W_]+")


def name_key(name: str) -> str:
    """Only letters and digits count: `Saint-Éloi 2` and `saint eloi 2` are one name. "" if it has none."""
    return " ".join(_WORD.findall(fold(name)))
