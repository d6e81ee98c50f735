"""Boarding and raids."""
