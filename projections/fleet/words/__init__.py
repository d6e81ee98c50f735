"""Sentences for events, refusals, prompts and lines."""
