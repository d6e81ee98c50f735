"""The values that the state and the rules share."""
