"""The sentences of the command line, the HTTP API and the stores: `text/`."""

from domain.language import Catalogue

TEXT = Catalogue("server")
