"""How a line of Imperium is made plain, cut into words, and refused."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.lines import Refusal, Unreadable
from domain.text import fold

MAX_LINE = 2000
MAX_NAME = 80
MAX_NUMBER = 10**9
MAX_STEPS = 50
LONGEST_MARKER = 60

# Every line meets this pattern, and `(?:x|)` is matched much faster than `(?:x)?`.
CYCLE = re.compile(r"[-•·–>( ]*(?:cycle|tour|) ?(?:n[o°] ?|)([0-9]+) ?\)? ?(\+?)(?: ?[:.,;)-](?= )|):?")
BULLET = re.compile(r"[-•· ]*")
START = r"(?:debut|begin)(?:\W*(?:de\W+(?:la\W+)?)?transmission)?"
LEADING_START = re.compile(rf"\W*{START}\b[ :.]*")
_TRAILING_END = re.compile(r"\b(?:fin|end)[\W_]*(?:(?:de|of)\W+(?:la\W+)?)?transmission\W*$")
_COMMENT = re.compile(r"(?:^|(?<=\s))#(?![0-9])")
_OPENING_QUOTE = re.compile(r"»(?=\w[^»«()]*[»«])")
_RAM_QUOTE = re.compile("- ?»")
_SIGNS = str.maketrans(
    dict.fromkeys("→⟶➔➜➝➞➡⭢", "->")
    | dict.fromkeys("↔⟷⬌", "<->")
    | dict.fromkeys("⇒⟹⇨", "=>")
    | dict.fromkeys("⇔⟺", "<=>")
    | dict.fromkeys('[]"«*', " ")
    | {"↠": "->>"}
)
_HAS_SIGN = re.compile(f"[{re.escape(''.join(map(chr, _SIGNS)))}]")


class ImperiumDialect(Dialect):
    rule = "IMP-6"
    longest_line = MAX_LINE
    words_in_a_name = MAX_NAME
    rewrites = ()
    word = re.compile(r"[^\W_]+")
    gap = re.compile(" ?")

    def as_read(self, typed: str) -> str:
        return without_markers(plain(typed))

    def expected(self, cursor: Cursor[Any], what: str, known: Iterable[str] = ()) -> Refusal:
        """The refusal shows a model of the verb, whatever is missing."""
        return Unreadable("bad_syntax", self.rule, form=cursor.verb, rest=cursor.rest[:MAX_NAME])

    def too_long(self) -> Refusal:
        return Unreadable("line_too_long", self.rule, limit=MAX_LINE)


DIALECT = ImperiumDialect()


@lru_cache(maxsize=256)  # The frame reads each line, and then the parser does.
def plain(text: str) -> str:
    """The copy of a line that is read: folded, with plain arrows, and no brackets, markers or comment."""
    folded = fold(text)
    if "#" in folded:
        folded = _COMMENT.split(folded, 1)[0]
    if "»" in folded:
        folded = _RAM_QUOTE.sub("->>", _OPENING_QUOTE.sub(" ", folded)).replace(">»", ">>").replace("»", " ")
    if "  " in folded or _HAS_SIGN.search(folded):
        return " ".join(folded.translate(_SIGNS).split())
    return folded.strip()


@lru_cache(maxsize=256)
def without_markers(line: str) -> str:
    """A plain line, less the markers that share it when a whole transmission is typed on one line."""
    if end := find_end(line):
        line = line[: end.start()]
    if not line[:1].isdigit() and (start := LEADING_START.match(line[:LONGEST_MARKER])):
        line = line[start.end() :]
    return line.rstrip(" .,;!")


def without_comment(typed: str) -> str:
    return _COMMENT.split(typed, 1)[0] if "#" in typed else typed


def find_end(line: str) -> re.Match[str] | None:
    return _TRAILING_END.search(line, len(line) - LONGEST_MARKER) if "transmission" in line else None
