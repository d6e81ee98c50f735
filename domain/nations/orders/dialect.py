"""How a line of Nations is cut into words."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from domain.kit.cursor import Cursor
from domain.kit.dialect import Dialect
from domain.lines import Refusal
from domain.nations.model.values import MAX_LINE

if TYPE_CHECKING:
    from domain.nations.state import State

_ARROW = re.compile(r"(?:[-=]+ ?)?>|-*[→⇒⟶➔➜➝➞➡]")
_NOISE = r" _()\[\]{}\"'«»:"


class NationsDialect(Dialect):
    rule = "NAT-1"
    longest_line = MAX_LINE
    forgives_plurals = True
    rewrites = (
        (_ARROW, ">"),
        (re.compile(rf"^[{_NOISE}]*[-*•·]"), ""),
        (re.compile(rf"[.!?;][{_NOISE}.!?;]*$"), ""),
    )
    # A hyphen inside a name only separates words. A decimal stays whole, to be refused.
    word = re.compile(rf"[0-9]+(?:\.[0-9]+)?|[^\W\d_]+|(?!(?<=\w)-\w)[^{_NOISE}]")
    gap = re.compile(rf"(?:[{_NOISE}]|(?<=\w)-(?=\w))*")

    def key(self, name: str) -> str:
        return super().key(_ARROW.sub(">", name))

    def expected(self, cursor: Cursor["State"], what: str, known: Iterable[str] = ()) -> Refusal:
        """A near name is suggested as the scenario spells it."""
        refusal = super().expected(cursor, "adjustment" if what == "adjust_variant" else what, known)
        if what in ("zone", "nation") and (near := refusal.details.get("near")):
            refusal.details["near"] = (cursor.context.zone_names | cursor.context.nation_names)[str(near)]
        return refusal


DIALECT = NationsDialect()
