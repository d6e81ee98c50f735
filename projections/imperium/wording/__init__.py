"""The ruleset's sentences: `text/`."""

from domain.language import Catalogue

TEXT = Catalogue("projections.imperium")
