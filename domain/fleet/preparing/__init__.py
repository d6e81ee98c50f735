"""Checking and completing a scenario, the fleet-list entries of the FAQ included."""
