"""The command language: its words, its forms, and the way from a line to its rule."""
