"""What is said of a faulty scenario: `text/`."""

from domain.language import Catalogue

TEXT = Catalogue("domain.imperium")
