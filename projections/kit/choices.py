"""Choices made of a ruleset's order forms."""

from typing import NamedTuple

from domain.language import Lang, labelled
from projections.kit.forms import OrderForms
from projections.planning import Choice
from projections.wording import TEXT


class FormChoices(NamedTuple):
    forms: OrderForms
    between: str
    """What separates the arguments in a label."""

    def line(self, form: str, lang: Lang, *arguments: str, label: str = "", confirm: str = "") -> Choice:
        """With no `label`, it bears the form's title and its arguments."""
        title = self.forms.title(form, lang)
        label = label or (labelled(title, self.between.join(arguments), lang) if arguments else title)
        return Choice(label, self.forms.line(form, lang, *arguments), confirm=confirm)

    def form_to_fill(self, form: str, lang: Lang, **values: str) -> Choice:
        label = TEXT.say("planning.form", lang, title=self.forms.title(form, lang))
        return Choice(label, form=form, values=values)
