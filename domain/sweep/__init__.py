"""Sweep: the referee and scorer of a two-player Epic scenario that is fought on a real table."""
