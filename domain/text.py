"""Reading what people type and save: encodings, line ends, case, accents and near misses."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_PLAIN = str.maketrans(
    {"œ": "oe", "æ": "ae", "−": "-", "‐": "-", "‒": "-", "–": "-", "—": "-", "―": "-"}
    | dict.fromkeys("’‘ʼ", "'")
    | dict.fromkeys("“”", '"')
)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data.count(0) > len(data) // 4:
        little_endian = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little_endian else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Files pasted together may change encoding from one line to the next.
        return "".join(_decode_line(line) for line in data.splitlines(keepends=True))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them, whatever ends them."""
    return _LINE_END.split(text)


def fold(text: str) -> str:
    """The copy that is read: lower case, no accents or invisible marks, plain dashes, single spaces."""
    if not text.isascii():
        text = "".join(map(_fold_character, text))
    return " ".join(text.lower().split())


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    # Decomposing a mathematical sign would drop its stroke, and "not equal" would read as "equal".
    if unicodedata.category(character) == "Sm" and unicodedata.decomposition(character)[:1] not in ("<", ""):
        return character
    parts = unicodedata.normalize("NFKD", character.casefold())
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf")).translate(_PLAIN)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` was probably meant to be: to suggest, never to apply."""
    from difflib import get_close_matches  # Only mistakes pay for this import.

    by_folded = {fold(name): name for name in known}
    matches = get_close_matches(fold(word[:80]), sorted(by_folded), n=1, cutoff=0.6)
    return by_folded[matches[0]] if matches else None
