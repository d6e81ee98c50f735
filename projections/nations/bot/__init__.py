"""Players that know only the board."""
