"""Words as data: phrases, the catalogues that hold them, and the filling of their placeholders."""

from domain.wording.catalogue import Catalogue

TEXT = Catalogue("domain")
"""The kernel's own sentences: `domain/text/`."""
