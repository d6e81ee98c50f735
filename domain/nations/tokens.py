"""Cutting a line into words, numbers and signs, and finding known names among them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from domain.text import fold

Names: TypeAlias = Mapping[str, str]
"""What each spelling stands for. A spelling is its tokens, joined by spaces."""

ARROW = ">"
MAX_NAME_TOKENS = 12

# Brackets, quotes and a hyphen inside a name only separate words. A decimal stays whole, to be refused.
_TOKEN = re.compile(
    r"(?P<arrow>(?:[-=]+ ?)?>|-*[→⇒⟶➔➜➝➞➡])"
    r"|(?P<gap>(?<=\w)-(?=\w)|[\s_()\[\]{}\"'«»:])"
    r"|[0-9]+(?:\.[0-9]+)?|[^\W\d_]+|."
)


class Token(NamedTuple):
    """`text` is folded; `start` and `end` are places in the line as typed."""

    text: str
    start: int
    end: int


def tokenize(typed: str) -> list[Token]:
    if typed.isascii():
        folded, places = typed.lower(), list(range(len(typed)))
    else:
        parts = [" " if character.isspace() else fold(character) for character in typed]
        folded, places = "".join(parts), [place for place, part in enumerate(parts) for _ in part]
    return [
        Token(ARROW if match["arrow"] else match[0], places[match.start()], places[match.end() - 1] + 1)
        for match in _TOKEN.finditer(folded)
        if not match["gap"]
    ]


def spelling(name: str) -> str:
    return " ".join(token.text for token in tokenize(name))


def with_plurals(meanings: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """Names for these meanings from their synonyms, each with and without a final `s`."""
    exact = {spelling(word): meaning for meaning, words in meanings.items() for word in (meaning, *words)}
    loose = {
        word[:-1] if word.endswith("s") else f"{word}s": meaning
        for word, meaning in exact.items()
        if len(word) > 2
    }
    return loose | exact


def longest_name(tokens: list[Token], start: int, names: Names) -> tuple[str, int] | None:
    """The longest known name that begins at `start`, and the index of the token after it."""
    found = None
    words = ""
    for index in range(start, min(len(tokens), start + MAX_NAME_TOKENS)):
        words = f"{words} {tokens[index].text}" if words else tokens[index].text
        if words in names:
            found = names[words], index + 1
    return found
