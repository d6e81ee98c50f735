"""The order forms, with their words."""

from domain.kit.parts import Arg, named
from domain.sweep.orders.dialect import DIALECT
from domain.sweep.orders.forms import GRAMMAR
from domain.sweep.orders.words import AS
from projections.kit.choices import FormChoices
from projections.kit.forms import OrderForms
from projections.sweep.wording import TEXT

_PLAYER = named("player", lambda context: DIALECT.keyed(context.state.players))

FORMS = OrderForms(TEXT, GRAMMAR, speaking_for=(AS, Arg("player", _PLAYER)))
_CHOICES = FormChoices(FORMS, " ")
line, form_to_fill = _CHOICES.line, _CHOICES.form_to_fill
