"""Reading JSON that people have saved, joined or reindented."""

import json
import re
from typing import Any

from domain.text import decode

_BLANKS = re.compile(r"[\s\ufeff\x1a]*")


def json_values(content: bytes) -> list[Any]:
    """The values of a file that holds one, a list, or several in a row. Raises `ValueError`."""
    text, decoder = decode(content), json.JSONDecoder()
    found: list[Any] = []
    offset = 0
    while (blanks := _BLANKS.match(text, offset)) and blanks.end() < len(text):
        try:
            value, offset = decoder.raw_decode(text, blanks.end())
        except RecursionError:
            raise ValueError("nested too deep") from None
        found += value if isinstance(value, list) else [value]
    return found
