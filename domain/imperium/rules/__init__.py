"""The rules, by chapter. `turn` holds what every piece's action shares."""
