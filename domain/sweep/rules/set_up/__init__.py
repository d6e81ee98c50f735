"""Before turn 1: terrain, zones, and each formation's role (SWP-1 to 19)."""
