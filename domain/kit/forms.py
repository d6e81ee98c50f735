"""Order forms. The parser, usage lines, editor keys, pages' forms and the manual all come from them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from domain.event import ORGANIZER
from domain.kit.cursor import Cursor
from domain.kit.parts import Part, Values, Word, Words, begins, need

RuleT = TypeVar("RuleT")


class Form(Struct, Generic[RuleT], frozen=True):
    """One kind of order. A ruleset may add fields of its own in a subclass."""

    verb: Word
    rule: str
    """The id of its rule."""
    carry_out: RuleT
    parts: Sequence[Part] = ()
    """What follows the verb."""
    example: str = ""
    """A whole line in English, for the manual."""
    sender: Literal["player", "organizer", "anyone"] = "player"
    variant: str = ""
    """Its name, where several forms share a verb: the first whose parts begin is the one read."""
    before: Sequence[Part] = ()
    """What stands before the verb. A ruleset that has any reads it, and the verb, by itself."""
    sign: str = ""
    """A pattern for the ways to type a verb that is a sign."""

    @property
    def name(self) -> str:
        return self.variant or self.verb.name

    def is_for(self, sender: str) -> bool:
        return self.sender in ("anyone", "organizer" if sender == ORGANIZER else "player")


FormT = TypeVar("FormT", bound=Form[Any])


class Grammar(Generic[FormT]):
    """Forms whose lines have one shape: `lead`, a verb, that form's parts, `tail`."""

    def __init__(self, *forms: FormT, lead: Sequence[Part] = (), tail: Sequence[Part] = ()) -> None:
        self.lead, self.tail = lead, tail
        self.forms = {form.name: form for form in forms}
        self._by_verb: dict[str, list[FormT]] = {}
        for form in forms:
            self._by_verb.setdefault(form.verb.name, []).append(form)
        self.verbs = Words(*(form.verb for form in forms if not form.sign))
        signs = {form.verb.name: form.sign for form in forms if form.sign}
        any_sign = "|".join(f"(?P<{verb}>{sign})" for verb, sign in signs.items())
        self._signs = re.compile(any_sign) if any_sign else None

    def __iter__(self) -> Iterator[FormT]:
        return iter(self.forms.values())

    def __getitem__(self, name: str) -> FormT:
        return self.forms[name]

    def of_verb(self, verb: str) -> list[FormT]:
        return self._by_verb.get(verb, [])

    def read(self, cursor: Cursor[Any]) -> tuple[FormT, Values]:
        """A whole line: its form and its fields. Raises a `Refusal`."""
        values: Values = {}
        need(self.lead, cursor, values)
        verb = self.take_verb(cursor)
        if verb is None:
            raise cursor.expected("command", self.verbs.meanings(cursor.dialect))
        form = self.read_parts(cursor, verb, values)
        need(self.tail, cursor, values)
        cursor.finish()
        return form, values

    def take_verb(self, cursor: Cursor[Any]) -> str | None:
        sign = self._signs and cursor.take(self._signs)
        return sign.lastgroup if sign else self.verbs.take(cursor)

    def read_parts(self, cursor: Cursor[Any], verb: str, values: Values) -> FormT:
        """What follows a verb, for a ruleset that finds the verb by itself."""
        forms = self._by_verb[verb]
        cursor.verb = verb
        for form in forms:
            cursor.form, cursor.rule = form.name, form.rule
            if begins(form.parts, cursor, values):
                return form
        if len(forms) == 1:
            raise form.parts[0].missing(cursor)
        cursor.form = verb
        firsts = [form.parts[0] for form in forms]
        if all(isinstance(first, Word) for first in firsts):
            words = Words(*(first for first in firsts if isinstance(first, Word)))
            raise cursor.expected(f"{verb}_variant", words.meanings(cursor.dialect))
        raise firsts[-1].missing(cursor)
