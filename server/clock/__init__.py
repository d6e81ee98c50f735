"""Keeping time for a game: deadlines, pauses, crashes and backups."""
