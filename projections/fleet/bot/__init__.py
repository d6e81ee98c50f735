"""A player that knows only the board."""
