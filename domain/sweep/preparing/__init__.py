"""Checking a new scenario."""
