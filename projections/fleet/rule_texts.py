"""The rules in words."""

from projections.fleet.wording import TEXT
from projections.kit.words import rule_texts

RULES = rule_texts(TEXT)
