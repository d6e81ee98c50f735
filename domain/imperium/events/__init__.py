"""Imperium's events, by theme. `piece` and `target` are codes, and `rank` names the order behind an event."""
