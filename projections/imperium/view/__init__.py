"""The board as one viewer may know it: its JSON, its map and its tables."""
