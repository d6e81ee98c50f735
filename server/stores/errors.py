"""What every store raises when it fails."""

from domain.language import UserError


class StoreError(UserError):
    """The store failed, not the request: the same request may work later."""
