"""Celestial phenomena."""
