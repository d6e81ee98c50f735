"""Help for a player who writes orders."""
