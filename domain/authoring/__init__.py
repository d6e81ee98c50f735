"""Scenarios as people write them: their words in each language, and all their errors at once."""
