"""The board, the map and the tables beside it."""
