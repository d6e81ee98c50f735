"""Damage, from a hit to a hulk."""
