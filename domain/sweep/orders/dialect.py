"""How a line of Sweep is cut into words, and how a misread one is refused."""

import re
from collections.abc import Iterable
from typing import Any

from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.lines import Refusal, Unreadable
from domain.sweep.model.names import MAX_NAME, name_key
from domain.text import fold, nearest

_BULLET = re.compile(r" *(?:[-*•·]+ *|\d{1,3}[.)] +)?")
_NAME_END = re.compile(r"""(?<! )(?=[ .,;:=()\[\]"«»→!?]|-{1,3} ?>|$)""")


class SweepDialect(Dialect):
    rule = "SWP-1"
    rewrites = ()
    word = re.compile(r"""[^ ,;:=()\[\]"«»]+""")
    gap = re.compile(r"""(?:[ ,;:()\[\]"«»→]|-{1,3} ?>|-(?= )|[.!?](?![^ .!?]))*""")

    def key(self, name: str) -> str:
        return name_key(name)

    def expected(self, cursor: Cursor[Any], what: str, known: Iterable[str] = ()) -> Refusal:
        typed = cursor.found()
        if what == "command":
            return Unreadable("unknown_command", self.rule, typed=typed, near=nearest(typed, known))
        if cursor.done:
            return Unreadable("incomplete", cursor.rule, form=cursor.form)
        return Unreadable("unexpected", cursor.rule, form=cursor.form, typed=typed)


DIALECT = SweepDialect()


class SweepCursor(Cursor[Any]):
    """A name may hold signs, and a unit's code is one word in a refusal."""

    def __init__(self, typed: str, context: object) -> None:
        super().__init__(typed, DIALECT, context)
        # Spaces stay as typed: `B 2` is a territory and `B  2` is not, and a replay must still agree.
        letters = [" " if sign.isspace() else fold(sign) for sign in typed]
        self.text = "".join(letters)
        self._origins = [index for index, letter in enumerate(letters) for _ in letter] + [len(typed)]
        self.take(_BULLET)

    def names_ahead(self) -> list[tuple[str, int]]:
        # No name holds a full stop, which keeps the search short in a long list of units.
        start = self.start
        reach = start + len(self.text[start : start + 2 * MAX_NAME].partition(".")[0])
        ends = [found.end() for found in _NAME_END.finditer(self.text, start + 1, reach)]
        return [(name_key(self.text[start:end]), end) for end in reversed(ends)]

    def found(self) -> str:
        word = self.dialect.word.match(self.text, self.start)
        return self.as_typed(self.start, word.end() if word else None)[:MAX_NAME].rstrip(".")
