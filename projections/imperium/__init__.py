"""Imperium as its players, organizers and spectators see it."""
