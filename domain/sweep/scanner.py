"""A cursor over one line. It matches a normalised copy, and gives names and notes back as typed."""

import re
from collections.abc import Mapping
from typing import TypeVar

from domain.sweep.names import MAX_NAME, name_key
from domain.text import DOUBLE_QUOTES, fold

T = TypeVar("T")

_BULLET = re.compile(r" *(?:[-*•·]+ *|\d{1,3}[.)] +)?")
_GAP = re.compile(r"""(?:[ ,;:()\[\]"«»→]|-{1,3} ?>|-(?= )|[.!?](?![^ .!?]))*""")
_NAME_END = re.compile(r"""(?<! )(?=[ .,;:=()\[\]"«»→!?]|-{1,3} ?>|$)""")
_WORD = re.compile(r"""[^ ,;:=()\[\]"«»]+""")


class Scanner:
    def __init__(self, typed: str) -> None:
        self._typed = typed
        letters = [
            " " if sign.isspace() else sign.lower() if sign.isascii() else fold(sign) for sign in typed
        ]
        self._text = "".join(letters)
        self._origins = [index for index, letter in enumerate(letters) for _ in letter] + [len(typed)]
        self.index = 0
        self._end = len(self._text)
        self.take(_BULLET)

    def _skip_gap(self) -> None:
        if gap := _GAP.match(self._text, self.index, self._end):
            self.index = gap.end()

    def at_end(self) -> bool:
        self._skip_gap()
        return self.index >= self._end

    def take(self, pattern: re.Pattern[str], *, glued: bool = False) -> re.Match[str] | None:
        """Move past a match. Unless it must be `glued` on, spaces and stray punctuation may come first."""
        start = self.index
        match = pattern.match(self._text, start, self._end)
        if match is None and not glued:
            self._skip_gap()
            match = pattern.match(self._text, self.index, self._end)
        self.index = match.end() if match else start
        return match

    def take_name(self, known: Mapping[str, T]) -> T | None:
        """Move past the longest of the names that `known` holds by key."""
        self._skip_gap()
        # No name holds a full stop, which keeps the search short in a long list of units.
        stop = self._text.find(".", self.index, self._end)
        reach = min(self.index + 2 * MAX_NAME, self._end if stop < 0 else stop)
        ends = [match.end() for match in _NAME_END.finditer(self._text, self.index + 1, reach)]
        for end in reversed(ends):
            if (key := name_key(self._text[self.index : end])) in known:
                self.index = end
                return known[key]
        return None

    def take_until(self, pattern: re.Pattern[str]) -> str:
        """What was typed before the next match, or to the end, less the punctuation around it."""
        self._skip_gap()
        match = pattern.search(self._text, self.index, self._end)
        start, self.index = self.index, match.start() if match else self._end
        return " ".join(self._as_typed(start, self.index).split()).strip(f" .,;:()[]{DOUBLE_QUOTES}")

    def take_rest(self) -> str:
        start, self.index = self.index, self._end
        return self._as_typed(start, self._end).strip().lstrip("]):,;.").strip()

    def cut_at(self, pattern: re.Pattern[str]) -> str:
        """End the line at the next match, and return what was typed after it."""
        match = pattern.search(self._text, self.index, self._end)
        if match is None:
            return ""
        rest = self._as_typed(match.end(), self._end)
        self._end = match.start()
        return rest.strip().lstrip(":,").strip()

    def next_word(self) -> str:
        """The word that could not be read, for a refusal to quote."""
        self._skip_gap()
        match = _WORD.match(self._text, self.index, self._end)
        return self._as_typed(self.index, match.end() if match else self._end)[:MAX_NAME].rstrip(".")

    def _as_typed(self, start: int, end: int) -> str:
        return self._typed[self._origins[start] : self._origins[end]]
