"""Scenarios that are being written: their drafts, their previews and their trials by bots."""
