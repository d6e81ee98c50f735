"""The course of a battle: set-up, turns, the End Phase and victory."""
