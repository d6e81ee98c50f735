"""Reading one line from left to right. A folded copy is read, and free text is given back as typed."""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from itertools import islice
from typing import Generic, Self, TypeVar

from domain.kit.dialect import Dialect
from domain.lines import Refusal
from domain.text import fold

C = TypeVar("C")
T = TypeVar("T")

_SPACING = (re.compile(r"^ +| +$|(?<= ) +"), "")


class Cursor(Generic[C]):
    """A method that finds nothing returns None and does not move. `context` holds the game's names."""

    def __init__(self, typed: str, dialect: Dialect, context: C) -> None:
        if len(typed) > dialect.longest_line:
            raise dialect.too_long()
        self.typed, self.dialect, self.context = typed, dialect, context
        self.text, self.position = dialect.as_read(typed), 0
        # What the line seems to be so far, for a refusal to cite.
        self.verb = self.form = ""
        self.rule = dialect.rule
        self._origins: list[int] = []

    @property
    def start(self) -> int:
        """Where the next part begins, past any gap."""
        gap = self.dialect.gap.match(self.text, self.position)
        return gap.end() if gap else self.position

    @property
    def done(self) -> bool:
        return self.start >= len(self.text)

    @property
    def rest(self) -> str:
        return self.text[self.position :].strip()

    def peek(self) -> str:
        """The next word or sign."""
        found = self.dialect.word.search(self.text, self.start)
        return found[0] if found else ""

    def at(self, pattern: re.Pattern[str], *, glued: bool = False) -> re.Match[str] | None:
        """A match here or, unless it must be `glued` on, past the gap."""
        start, found = self.position, self.take(pattern, glued=glued)
        self.position = start
        return found

    def take(self, pattern: re.Pattern[str], *, glued: bool = False) -> re.Match[str] | None:
        found = pattern.match(self.text, self.position)
        if not (found or glued) and (gap := self.dialect.gap.match(self.text, self.position)) and gap[0]:
            found = pattern.match(self.text, gap.end())
        if found:
            self.position = found.end()
        return found

    def names_ahead(self) -> list[tuple[str, int]]:
        """The key and the end of each run of words that starts here, longest first."""
        dialect, text, name_end = self.dialect, self.text, self.dialect.name_end
        runs: list[tuple[str, int]] = []
        key = ""
        for word in islice(dialect.word.finditer(text, self.start), dialect.words_in_a_name):
            key = f"{key} {word[0]}" if key else word[0]
            if name_end is None or name_end.match(text, word.end()):
                runs.append((key, word.end()))
        runs.reverse()
        return runs

    def name(self, known: Mapping[str, T]) -> T | None:
        """What the longest known name here stands for. `known` is keyed by `Dialect.key`."""
        for key, end in self.names_ahead():
            if key in known:
                self.position = end
                return known[key]
        return None

    def keyword(self, meanings: Mapping[str, str]) -> str | None:
        """Like a name, unless a ruleset's own cursor reads its keywords otherwise."""
        return self.name(meanings)

    def number(self, least: int, most: int) -> int | None:
        found = self.dialect.word.match(self.text, self.start)
        if not found or not (found[0].isascii() and found[0].isdigit()):
            return None
        number = self.in_range(found[0], least, most)
        self.position = found.end()
        return number

    def in_range(self, digits: str, least: int, most: int) -> int:
        digits = digits.lstrip("0") or "0"
        if len(digits) > len(str(most)) or not least <= int(digits) <= most:
            raise self.dialect.out_of_range(self, digits, least, most)
        return int(digits)

    def free_text(self, until: re.Pattern[str] | None = None) -> str:
        """What was typed from here to the next match, or to the very end of the line."""
        stop = until.search(self.text, self.position) if until else None
        start, self.position = self.position, stop.start() if stop else len(self.text)
        return self.as_typed(start, stop.start() if stop else None)

    def until(self, pattern: re.Pattern[str]) -> Self:
        """A cursor for what lies before the next match, which this one moves on to."""
        before = copy(self)
        self.free_text(pattern)
        before.text, before.typed = self.text[: self.position], self.typed[: self._origins[self.position]]
        before._origins = self._origins
        return before

    def found(self) -> str:
        """The next word as typed, for a refusal to quote."""
        words = [] if self.done else self.as_typed(self.start).split()
        return words[0][: self.dialect.longest_name] if words else ""

    def as_typed(self, start: int, end: int | None = None) -> str:
        """A stretch of `text`, with the capitals and accents that it was typed with."""
        origins = self._origins = self._origins or _origins(self.typed, self.dialect.rewrites)
        return self.typed[origins[start] : None if end is None else origins[end]]

    def expected(self, what: str, known: Iterable[str] = ()) -> Refusal:
        return self.dialect.expected(self, what, known)

    def finish(self) -> None:
        if not self.done:
            raise self.expected("line_end")


def _origins(typed: str, rewrites: Iterable[tuple[re.Pattern[str], str]]) -> list[int]:
    """For each character that is read, and for the end, its place in the line as typed."""
    # Folding drops spaces at either end, hence the guards around each character.
    folded = [" " if character.isspace() else fold(f"|{character}|")[1:-1] for character in typed]
    text = "".join(folded)
    origins = [place for place, characters in enumerate(folded) for _ in characters] + [len(typed)]
    for pattern, replacement in (_SPACING, *rewrites):
        for found in reversed(list(pattern.finditer(text))):
            start, end = found.span()
            origins[start:end] = [origins[start]] * len(found.expand(replacement))
            if end == len(text) and start < end and not replacement:
                origins[-1] = origins[start - 1] + 1 if start else origins[-1]
        text = pattern.sub(replacement, text)
    return origins
