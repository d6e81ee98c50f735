"""What the ruleset itself says: faults of a scenario, and why a turn cannot close. See `text/`."""

from domain.language import Catalogue

TEXT = Catalogue("domain.sweep")
