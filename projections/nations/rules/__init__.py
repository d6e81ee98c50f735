"""The text of each rule."""

from projections.nations.rules import economy, forces, war

RULES = (*forces.RULES, *war.RULES, *economy.RULES)
