"""The order forms, with their words."""

from domain.sweep.orders.forms import GRAMMAR
from projections.kit.forms import OrderForms
from projections.sweep.wording import TEXT

FORMS = OrderForms(TEXT, GRAMMAR)
