"""Attacks, collisions and the damage that they do."""
