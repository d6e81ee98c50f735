"""The sentences of scenario errors: `text/`."""

from domain.language import Catalogue

TEXT = Catalogue("domain.nations")
