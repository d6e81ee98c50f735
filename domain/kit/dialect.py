"""What differs between rulesets in reading a line: how it is cut into words, and how it is refused."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from domain.lines import Refusal, Unreadable
from domain.text import fold, nearest

if TYPE_CHECKING:
    from domain.kit.cursor import Cursor

Names: TypeAlias = Mapping[str, str]
"""What each name stands for, by its key."""


class Dialect:
    """A ruleset overrides what it must. Every pattern applies to folded text."""

    rule = ""
    """Cited when a line is refused before its form is known."""
    longest_line = 2000
    longest_name = 80
    words_in_a_name = 12
    forgives_plurals = False

    rewrites: tuple[tuple[re.Pattern[str], str], ...] = (
        (re.compile(r"^[-*•·](?![->]) ?"), ""),
        (re.compile(r"[ .!?;]+$"), ""),
    )
    """Applied in order before a line is read: by default, a bullet and a full stop go."""
    word = re.compile(r"[^\W_]+|(?!(?<=\w)-\w)[^\w ()\[\]\"']")
    """One word or sign. Names and keywords are compared word by word."""
    gap = re.compile(r"[ _()\[\]\"']*")
    """What may stand between two parts of a line, and means nothing."""
    name_end: re.Pattern[str] | None = None
    """What must follow a name, if not every word may end one."""

    def as_read(self, typed: str) -> str:
        text = fold(typed)
        for pattern, replacement in self.rewrites:
            text = pattern.sub(replacement, text)
        return text

    def key(self, name: str) -> str:
        """Names with the same key are the same name: `Saint-Éloi 2` is `saint eloi 2`."""
        return " ".join(self.word.findall(fold(name)))

    def keyed(self, names: Iterable[str]) -> dict[str, str]:
        return {self.key(name): name for name in names}

    def expected(self, cursor: "Cursor[Any]", what: str, known: Iterable[str] = ()) -> Refusal:
        """`what` is missing at the cursor. `known` holds the spellings that would have done."""
        found, choices = cursor.found(), list(known)
        if choices and cursor.peek().isalpha():
            near = nearest(found, choices) or ""
            return Unreadable("unknown", cursor.rule, expected=what, found=found, near=near, form=cursor.form)
        reason = "incomplete" if cursor.done else "unexpected"
        return Unreadable(reason, cursor.rule, expected=what, found=found, form=cursor.form)

    def out_of_range(self, cursor: "Cursor[Any]", digits: str, least: int, most: int) -> Refusal:
        return Unreadable("out_of_range", cursor.rule, found=digits[:20], least=least, most=most)

    def too_many(self, cursor: "Cursor[Any]", most: int) -> Refusal:
        return Unreadable("too_many", cursor.rule, most=most)

    def too_long(self) -> Refusal:
        return Unreadable("line_too_long", self.rule, most=self.longest_line)
