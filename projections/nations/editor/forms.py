"""The order forms, with their words."""

from domain.language import ENGLISH, Lang
from domain.nations.orders.forms import GRAMMAR, SPEAKING_FOR
from projections.kit.choices import FormChoices
from projections.kit.forms import OrderForms
from projections.nations.wording import TEXT

FORMS = OrderForms(TEXT, GRAMMAR, speaking_for=SPEAKING_FOR)
_CHOICES = FormChoices(FORMS, ", ")
line, form_to_fill = _CHOICES.line, _CHOICES.form_to_fill


def typed_in(lang: Lang) -> Lang:
    """The language of a line offered to this reader: the parser knows two."""
    return lang if lang == "fr" else ENGLISH
