"""Sweep: set-up checks and scoring for a two-player Epic scenario that is fought on a real table."""
