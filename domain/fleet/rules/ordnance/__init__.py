"""Torpedoes, attack craft and mines."""
