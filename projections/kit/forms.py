"""Order forms, for people: usage lines, editor keys, the pages' forms and the manual's table.

A ruleset's `orders.po` holds `title.FORM` and `argument.LABEL`. It may add `note.FORM` for the manual,
`field.LABEL` where a page's label is not the argument's, and `usage.FORM` in place of the line made here.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from domain.event import ORGANIZER
from domain.kit.forms import Form, Grammar
from domain.kit.parts import Arg, Either, Filler, Many, Maybe, Part, Word, Words
from domain.language import Catalogue, Lang, capitalised
from projections import page_forms as page
from projections.document import Cell, Grid
from projections.wording import TEXT


def _words_in(parts: Iterable[Part]) -> Iterator[Word]:
    for part in parts:
        match part:
            case Word():
                yield part
            case Maybe() | Many():
                yield from _words_in(part.parts)
            case Either():
                yield from (word for branch in part.branches for word in _words_in(branch))


class OrderForms:
    def __init__(self, text: Catalogue, *grammars: Grammar[Any], speaking_for: Sequence[Part] = ()) -> None:
        """`speaking_for` replaces the grammar's lead when the organizer gives a player's order."""
        self._text = text
        self._speaking_for = speaking_for
        self._grammar_of = {form.name: grammar for grammar in grammars for form in grammar}
        self.forms: dict[str, Form[Any]] = {form.name: form for grammar in grammars for form in grammar}

    @cached_property
    def keywords(self) -> dict[str, Word]:
        """Every word and sign of the forms, by its name."""
        lines = (self._whole_line(form) for form in self.forms.values())
        return {word.name: word for line in lines for word in _words_in(line)}

    def of_sender(self, sender: str) -> list[Form[Any]]:
        return [form for form in self.forms.values() if form.is_for(sender)]

    def verbs(self, sender: str, lang: Lang) -> list[str]:
        """For the editor's keys."""
        return list(dict.fromkeys(form.verb.spelled(lang) for form in self.of_sender(sender)))

    def line(self, name: str, lang: Lang, *arguments: object) -> str:
        """A form's verb and these arguments, as a player of that language would type them."""
        return " ".join((self.forms[name].verb.spelled(lang), *map(str, arguments)))

    def title(self, name: str, lang: Lang) -> str:
        return self._text.say(f"orders.title.{name}", lang)

    def usage(self, name: str, lang: Lang) -> str:
        """How a form is written. Empty if `name` is no form and has no line of its own."""
        if (key := f"orders.usage.{name}") in self._text:
            return self._text.say(key, lang)
        form = self.forms.get(name)
        return self._usage((*form.before, form.verb, *form.parts), lang) if form else ""

    def table(self, sender: str, lang: Lang) -> Grid:
        """For the manual."""
        columns = ("order", "english", "french", "example", "rule", "note")
        rows: list[list[Cell]] = [
            [
                self.title(form.name, lang),
                *(f"`{self.usage(form.name, each)}`" for each in ("en", "fr")),
                f"`{form.example}`",
                form.rule,
                self._text.say(note, lang) if (note := f"orders.note.{form.name}") in self._text else "",
            ]
            for form in self.of_sender(sender)
        ]
        return Grid("", [TEXT.say(f"orders.column.{name}", lang) for name in columns], rows)

    def for_page(self, sender: str, context: object, lang: Lang) -> list[page.PageForm]:
        """`context` is that of the sender's own cursor."""

        def shown(form: Form[Any], lead: Sequence[Part] | None = None) -> page.PageForm:
            parts = self._for_page(self._whole_line(form, lead), context, lang)
            title, usage = self.title(form.name, lang), self.usage(form.name, lang)
            return page.PageForm(form.name, title, form.rule, usage, parts, not form.is_for(sender))

        if sender != ORGANIZER or not self._speaking_for:
            return [shown(form) for form in self.of_sender(sender)]
        return [
            shown(form, () if form.is_for(sender) else self._speaking_for) for form in self.forms.values()
        ]

    def _whole_line(self, form: Form[Any], lead: Sequence[Part] | None = None) -> Sequence[Part]:
        grammar = self._grammar_of[form.name]
        return (
            *(grammar.lead if lead is None else lead),
            *form.before,
            form.verb,
            *form.parts,
            *grammar.tail,
        )

    def _usage(self, parts: Iterable[Part], lang: Lang) -> str:
        return " ".join(self._part_usage(part, lang) for part in parts if not isinstance(part, Filler))

    def _part_usage(self, part: Part, lang: Lang) -> str:
        match part:
            case Word():
                return part.spelled(lang)
            case Arg() | Many() if part.label:
                return self._text.say(f"orders.argument.{part.label}", lang)
            case Many():
                more = f" [{part.between.spelled(lang)} ...]" if part.between else "..."
                return self._usage(part.parts, lang) + more
            case Maybe():
                return f"[{self._usage(part.parts, lang)}]"
            case Either():
                return " | ".join(self._usage(branch, lang) for branch in part.usual_branches)
        raise TypeError(part)

    def _for_page(self, parts: Iterable[Part], context: object, lang: Lang) -> list[page.Part]:
        return [shown for part in parts for shown in self._page_parts(part, context, lang)]

    def _page_parts(self, part: Part, context: object, lang: Lang) -> Iterator[page.Part]:
        match part:
            case Filler():
                pass
            case Word():
                yield page.Fixed(part.spelled(lang))
            case Arg():
                yield self._field(part, context, lang)
            case Many():
                between = part.between.spelled(lang) if part.between else ""
                yield page.Repeated(self._for_page(part.parts, context, lang), between)
            case Maybe():
                yield page.Optional(self._for_page(part.parts, context, lang))
            case Either():
                branches = [self._for_page(branch, context, lang) for branch in part.usual_branches]
                yield from branches[0] if len(branches) == 1 else [page.Alternatives(branches)]

    def _field(self, arg: Arg, context: object, lang: Lang) -> page.Field:
        kind, own_label = arg.kind, f"orders.field.{arg.label}"
        label = self._text.say(own_label if own_label in self._text else f"orders.argument.{arg.label}", lang)
        offered = kind.choices(context) if callable(kind.choices) else kind.choices or ()
        if isinstance(offered, Words):
            offered = [word.spelled(lang) for word in offered.by_meaning.values()]
        label = capitalised(label.strip("<>()").lower())
        return page.Field(arg.field, label, kind.shape, list(offered), kind.written, kind.bounds, kind.sample)
