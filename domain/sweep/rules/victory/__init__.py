"""Territories, victory points and the end of a turn (SWP-20 to 30)."""
