"""Sentences for events, orders, refusals, rules and options."""
