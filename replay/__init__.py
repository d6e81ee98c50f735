"""The record of a game: writing it, verifying it, explaining it and branching from it."""
