"""The sentences that all rulesets share: `text/`."""

from domain.language import Catalogue

TEXT = Catalogue("projections")
