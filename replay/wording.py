"""The sentences of audits, explanations and what-ifs: `text/`."""

from domain.language import Catalogue

TEXT = Catalogue("replay")
