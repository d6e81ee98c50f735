"""A choice made of a form and its arguments."""

from domain.language import Lang, labelled
from projections.planning import Choice
from projections.sweep.wording import TEXT
from projections.sweep.words.forms import FORMS


def line(form: str, lang: Lang, *arguments: str, label: str = "", confirm: str = "") -> Choice:
    """With no `label`, it bears the form's title and its arguments."""
    title = FORMS.title(form, lang)
    label = label or (labelled(title, " ".join(arguments), lang) if arguments else title)
    return Choice(label, FORMS.line(form, lang, *arguments), confirm=confirm)


def form_to_fill(form: str, lang: Lang, **values: str) -> Choice:
    return Choice(TEXT.say("choices.form", lang, title=FORMS.title(form, lang)), form=form, values=values)
