"""The rules, by chapter: set-up, battle and victory."""
