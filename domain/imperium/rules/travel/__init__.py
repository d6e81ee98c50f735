"""Moving on the ground and in space, and what a ship may meet there."""
