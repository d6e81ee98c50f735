"""Amending the scenario of a game in play."""
