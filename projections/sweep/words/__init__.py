"""Sentences for events, refusals and lines."""
