"""The values and the geometry that the state and the rules share."""
