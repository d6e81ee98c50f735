"""How a command is cut into words, and written out again in one language as it is read."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.lines import Refusal, Unreadable
from domain.text import nearest

MAX_LINE = 4000
MAX_LIST = 20

Spellings: TypeAlias = Mapping[str, str]
"""Names as the scenario writes them, by their folded form."""

_KEYWORD = re.compile(r"[^ =]+")


class FleetDialect(Dialect):
    rule = "FLT-B8"
    longest_line = MAX_LINE
    # Phones put a bullet at the start, spaces around colons and units, and a full stop at the end.
    rewrites = (
        (re.compile(r" ?([:=]) ?"), r"\1"),
        (re.compile(r"(?<![ .!?])[ .!?]+$"), ""),
        (re.compile(r"(?<=[0-9]) (cm|°)(?= |$)|[,;](?= |$)"), ""),
        (re.compile("^[-*•·] ?(?=[a-z])"), ""),
    )
    word = re.compile("[^ ]+")
    gap = re.compile(" *")

    def too_many(self, cursor: Cursor[Spellings], most: int) -> Refusal:
        return Unreadable("too_many", self.rule, limit=most)

    def too_long(self) -> Refusal:
        return Unreadable("line_too_long", self.rule, limit=MAX_LINE)


DIALECT = FleetDialect()


class CommandCursor(Cursor[Spellings]):
    """It keeps each word that it reads, tidied, with keywords in English or else `in_french`."""

    def __init__(self, typed: str, spellings: Spellings, *, in_french: bool = False) -> None:
        super().__init__(typed, DIALECT, spellings)
        self.in_french = in_french
        self.usage = ""
        self._tidied: dict[int, str] = {}

    @property
    def tidy_line(self) -> str:
        return " ".join(self._tidied.values()).replace(" =", "=")

    def accept(self, tidied: str, end: int | None = None) -> None:
        """Move past the next word, or to `end`."""
        self._tidied[self.start] = tidied
        self.position = end or self.start + len(self.peek())

    def keyword(self, meanings: Mapping[str, str], *, up_to_equals: bool = False) -> str | None:
        found = (_KEYWORD if up_to_equals else DIALECT.word).match(self.text, self.start)
        if not found or not (meaning := meanings.get(found[0].replace("_", "-"))):
            return None
        spellings = [spelling for spelling, other in meanings.items() if other == meaning]
        self.accept(spellings[-1 if self.in_french else 0], found.end())
        return meaning

    def expected(self, what: str, known: Iterable[str] = (), *, up_to_equals: bool = False) -> Refusal:
        found = self.peek()
        near = nearest(found.partition("=")[0] if up_to_equals else found, known)
        if what == "command":
            return Unreadable("unknown_command", DIALECT.rule, word=found[:40], suggestion=near)
        return Unreadable(
            "expected",
            DIALECT.rule,
            expected="end" if what == "line_end" else what,
            found=found[:40],
            suggestion=near,
            verb=self.verb,
            usage=f"{self.verb} {self.usage}".strip(),
        )
