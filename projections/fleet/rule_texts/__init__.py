"""Every rule, in both languages: the base game, then the FAQ."""

from projections.fleet.rule_texts import close_action, faq_command, faq_fleets, faq_ordnance, gunnery, table

RULES = (
    *table.RULES,
    *gunnery.RULES,
    *close_action.RULES,
    *faq_command.RULES,
    *faq_ordnance.RULES,
    *faq_fleets.RULES,
)
