"""The board, the scene, the tables and where the game stands."""
