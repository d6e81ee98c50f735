"""Checking and completing a scenario."""
