"""Every rule, in English and French."""

from projections.imperium.rule_texts import combat, economy, ground, space, units

RULES = (*ground.RULES, *units.RULES, *economy.RULES, *space.RULES, *combat.RULES)
