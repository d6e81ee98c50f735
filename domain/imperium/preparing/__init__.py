"""Checking a new scenario, and writing out its places and defaults in full."""
