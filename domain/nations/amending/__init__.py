"""Amendments in play, and a closing position as a new scenario."""
