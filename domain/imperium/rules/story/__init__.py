"""The story reaches the board: the organizer's orders, which take effect at once (IMP-47)."""
