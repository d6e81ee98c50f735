"""Battlefleet Gothic, as amended by its FAQ."""
