"""The rules in words."""

from projections.kit.words import rule_texts
from projections.sweep.wording import TEXT

RULES = rule_texts(TEXT)
