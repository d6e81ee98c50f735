"""Reading a line from left to right: words, numbers, names and places."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from domain.imperium.model.names import name_key
from domain.imperium.orders.frame import plain, without_markers
from domain.imperium.orders.vocabulary import Known, Vocabulary
from domain.imperium.orders.words import GOODS, OF, TO
from domain.lines import Unreadable
from domain.text import fold, nearest

MAX_LINE = 2000
MAX_NUMBER = 10**9
_LONGEST_NAME = 80

_WORD = re.compile(r"[^\W_]+")
_WORDS = re.compile(
    r" ?(\( ?)?([^\W\d_]+)(?:[ '_-]+([^\W\d_]+))?(?:[ '_-]+([^\W\d_]+))?(?:[ '_-]+([^\W\d_]+))?"
)
_CLOSING = re.compile(r" ?[)']")
_NUMBER = re.compile(r" ?(?:\( ?([0-9]+) ?\)|([0-9]+)(?![0-9]|[.,][0-9]))")
_UP_TO_A_PLACE = re.compile(r" ?(.*?) ?(?:\(|[-=<]+ ?>|\b[a-z][0-9]+\b|\bx\b ?\(|$)")
_JOINERS = frozenset(" -'._")


class Cursor:
    """Methods named for a thing return it or None; those that start with `need` raise instead."""

    __slots__ = ("form", "position", "text", "typed", "vocabulary")

    def __init__(self, typed: str, vocabulary: Vocabulary) -> None:
        if len(typed) > MAX_LINE:
            raise Unreadable("line_too_long", "IMP-6", limit=MAX_LINE)
        self.typed = typed
        self.text = without_markers(plain(typed))
        self.position = 0
        self.vocabulary = vocabulary
        self.form = ""
        """The kind of order that the line seems to be, whose model a refusal shows."""

    @property
    def rest(self) -> str:
        return self.text[self.position :].strip()

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.position):
            self.position = found.end()
        return found

    def bad_syntax(self) -> Unreadable:
        return Unreadable("bad_syntax", "IMP-6", form=self.form, rest=self.rest[:_LONGEST_NAME])

    def need_end(self) -> None:
        if self.rest:
            raise self.bad_syntax()

    def as_typed(self, fragment: str) -> str:
        """A stretch of the plain line, with the capitals and accents that it was typed with."""
        wanted = name_key(fragment).split()
        typed = unicodedata.normalize("NFC", self.typed)
        words = list(_WORD.finditer(typed))
        folded = [fold(word[0]) for word in words]
        for first in range(len(words) if wanted else 0):
            if folded[first : first + len(wanted)] == wanted:
                return typed[words[first].start() : words[first + len(wanted) - 1].end()]
        return fragment.strip()

    def word(self, meanings: Mapping[str, str]) -> str | None:
        """The meaning of the longest known expression here, in parentheses or not."""
        found = _WORDS.match(self.text, self.position)
        if not found:
            return None
        words = found.groups()[1 : found.lastindex]
        for count in range(len(words), 0, -1):
            if meaning := meanings.get(" ".join(words[:count])):
                self.position = found.end(count + 1)
                if found[1] or self.text.startswith("'", self.position):
                    self.take(_CLOSING)
                return meaning
        return None

    def need_word(self, meanings: Mapping[str, str], reason: str, rule: str) -> str:
        if meaning := self.word(meanings):
            return meaning
        found = _WORDS.match(self.text, self.position)
        if not found:
            raise self.bad_syntax()
        near = nearest(found[2], [word for word in meanings if len(word) > 1])
        raise Unreadable(reason, rule, name=self.as_typed(found[2])[:_LONGEST_NAME], near=near)

    def number(self) -> int | None:
        found = self.take(_NUMBER)
        return whole_number(found[1] or found[2]) if found else None

    def need_number(self) -> int:
        number = self.number()
        if number is None:
            raise self.bad_syntax()
        return number

    def need_amount(self) -> int:
        if amount := self.need_number():
            return amount
        raise Unreadable("zero_amount", "IMP-6")

    def need_goods(self) -> tuple[int, str]:
        amount = self.need_amount()
        self.word(OF)
        return amount, self.need_word(GOODS, "unknown_good", "IMP-21")

    def names_ahead(self) -> Iterator[tuple[str, int]]:
        """The key and the end of each run of words that starts here, longest first."""
        runs = []
        key = ""
        for word in _WORD.finditer(self.text, self.position):
            key = f"{key} {word[0]}" if key else word[0]
            if len(key) > 2 * _LONGEST_NAME:
                break
            runs.append((key, word.end()))
        return reversed(runs)

    def _claim(self, known: Known, end: int) -> bool:
        """Take the text up to `end` as this name, unless it holds a sign that the name does not."""
        typed = self.text[self.position : end].strip()
        signs = None if typed.isalnum() else set(_WORD.sub("", typed)) - _JOINERS
        spellings = [name for name in known.spellings if name and not name.isalnum()]
        if signs and not signs <= set(fold("".join(spellings))):
            return False
        self.position = end
        for spelling in spellings:
            tail = _WORD.split(plain(spelling))[-1]
            if tail and self.text.startswith(tail, end):
                self.position = end + len(tail)
        return True

    def piece(self, *, own: bool = False) -> Known | None:
        for key, end in self.names_ahead():
            known = self.vocabulary.piece(key)
            if known and (known.own or not own) and self._claim(known, end):
                return known
        return None

    def lot(self) -> Known | None:
        for key, end in self.names_ahead():
            if (known := self.vocabulary.lot(key)) and self._claim(known, end):
                return known
        return None

    def unknown_name(self) -> str:
        found = _UP_TO_A_PLACE.match(self.text, self.position)
        return self.as_typed(found[1] if found and found[1] else self.rest)[:_LONGEST_NAME]

    def need_piece(self) -> Known:
        if known := self.piece():
            return known
        raise self.unknown_piece(own=False)

    def unknown_piece(self, *, own: bool) -> Unreadable:
        name = self.unknown_name()
        if not name:
            return self.bad_syntax()
        near = nearest(name, self.vocabulary.piece_names(own=own))
        return Unreadable("unknown_piece", "IMP-6", name=name, near=near)

    def owner(self) -> str | None:
        for key, end in self.names_ahead():
            if (known := self.vocabulary.owner(key)) and self._claim(known, end):
                return known.code
        return None

    def need_owner(self) -> str:
        start = self.position
        # The small word comes first, for `to A` and `à A`; an owner called `A` is still found alone.
        if self.word(TO) and (code := self.owner()):
            return code
        after_small_word, self.position = self.position, start
        if code := self.owner():
            return code
        self.position = after_small_word
        if not self.rest:
            raise self.bad_syntax()
        name = self.as_typed(self.rest)[:_LONGEST_NAME]
        raise Unreadable(
            "unknown_owner", "IMP-6", name=name, near=nearest(name, self.vocabulary.owner_names())
        )


@lru_cache(maxsize=512)
def whole_number(digits: str) -> int:
    if len(digits.lstrip("0")) > len(str(MAX_NUMBER)) or int(digits[-12:]) > MAX_NUMBER:
        raise Unreadable("number_too_large", "IMP-6", limit=MAX_NUMBER)
    return int(digits[-12:])
