"""The rules of play, as generators of events."""
