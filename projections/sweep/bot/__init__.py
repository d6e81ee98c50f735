"""A player that a program plays."""
